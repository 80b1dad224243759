//! The twists in words and icons, and the switches that turn them on.

use yew::prelude::*;

use crate::games::snake::{Rules, Twist, Twists};
use crate::text::Text;
use crate::ui::components::{Icon, IconKind};
use crate::ui::context::use_text;

/// How a twist is shown.
pub struct TwistLabel {
    pub name: &'static str,
    pub line: &'static str,
    pub icon: IconKind,
}

pub fn label(twist: Twist, text: &Text) -> TwistLabel {
    let (name, line, icon) = match twist {
        Twist::Portal => (text.portal, text.portal_hint, IconKind::Portal),
        Twist::Walls => (text.walls, text.walls_hint, IconKind::Walls),
        Twist::Poison => (text.poison, text.poison_hint, IconKind::Poison),
        Twist::Gold => (text.gold, text.gold_hint, IconKind::Star),
        Twist::Flip => (text.flip, text.flip_hint, IconKind::Flip),
        Twist::Flee => (text.flee, text.flee_hint, IconKind::Flee),
        Twist::Key => (text.key, text.key_hint, IconKind::Key),
        Twist::Fog => (text.fog, text.fog_hint, IconKind::Fog),
    };
    TwistLabel { name, line, icon }
}

#[derive(PartialEq, Properties)]
pub struct TwistSwitchesProps {
    pub rules: Rules,
    #[prop_or(Twists::all())]
    pub offered: Twists,
    pub on_choose: Callback<Rules>,
}

/// A switch for each twist, with its explanation.
#[component]
pub fn TwistSwitches(
    &TwistSwitchesProps { rules, offered, ref on_choose }: &TwistSwitchesProps,
) -> Html {
    let text = use_text();
    let switch = |twist: Twist| {
        let TwistLabel { name, line, icon } = label(twist, text);
        let toggled = Rules { twists: rules.twists ^ twist, ..rules };
        html! {
            <button
                type="button"
                role="switch"
                aria-checked={rules.twists.contains(twist).to_string()}
                onclick={on_choose.reform(move |_| toggled)}
            >
                <span><Icon kind={icon} /></span>
                { name }
                <small>{ line }</small>
            </button>
        }
    };
    html! {
        <div class="twists" role="group" aria-label={text.twists} data-row="">
            { for offered.iter().map(switch) }
        </div>
    }
}
