//! The twists of Mix in words and icons, and the switches that turn them on.

use strum::VariantArray;
use yew::prelude::*;

use crate::engine::Options;
use crate::games::snake::{Config, Rules, Twist};
use crate::route::Query;
use crate::text::Text;
use crate::ui::components::{Icon, IconKind};
use crate::ui::context::use_text;

/// How a twist is shown.
pub struct TwistLabel {
    pub name: &'static str,
    pub line: &'static str,
    icon: IconKind,
}

pub fn label(twist: Twist, text: &Text) -> TwistLabel {
    let (name, line, icon) = match twist {
        Twist::Portal => (text.portal, text.portal_hint, IconKind::Portal),
        Twist::Walls => (text.walls, text.walls_hint, IconKind::Walls),
        Twist::Poison => (text.poison, text.poison_hint, IconKind::Poison),
        Twist::Gold => (text.gold, text.gold_hint, IconKind::Gold),
        Twist::Flip => (text.flip, text.flip_hint, IconKind::Flip),
        Twist::Flee => (text.flee, text.flee_hint, IconKind::Flee),
        Twist::Key => (text.key, text.key_hint, IconKind::Key),
        Twist::Fog => (text.fog, text.fog_hint, IconKind::Fog),
    };
    TwistLabel { name, line, icon }
}

#[derive(PartialEq, Properties)]
pub struct TwistSwitchesProps {
    pub config: Config,
    pub on_choose: Callback<Query>,
}

/// A switch for each twist. The style sheet shows every explanation, or only that of the one in use.
#[component]
pub fn TwistSwitches(&TwistSwitchesProps { config, ref on_choose }: &TwistSwitchesProps) -> Html {
    let text = use_text();
    let switch = |&twist: &Twist| {
        let TwistLabel { name, line, icon } = label(twist, text);
        let rules = Rules { twists: config.rules.twists.toggled(twist), ..config.rules };
        html! {
            <button
                type="button"
                role="switch"
                aria-checked={config.rules.twists.contains(twist).to_string()}
                onclick={on_choose.reform(move |_| config.mixed(rules).query())}
            >
                <span><Icon kind={icon} /></span>
                { name }
                <small>{ line }</small>
            </button>
        }
    };
    html! {
        <div class="twists" role="group" aria-label={text.twists} data-row="">
            { for Twist::VARIANTS.iter().map(switch) }
        </div>
    }
}
