//! The three perks to choose from after a wall.

use yew::prelude::*;

use super::perk_icon::PerkIcon;
use crate::engine::Gesture;
use crate::games::breakout::run::{Held, PICKS_FOR_KINSHIP, Run, RunPhase};
use crate::round::Action;
use crate::route::Named;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, Dialog};
use crate::ui::context::{use_dispatcher, use_text};
use crate::ui::hooks::{use_input_guard, use_primary_focus};
use crate::view::runs::{family_name, held_name, perk_sentence};

#[derive(PartialEq, Properties)]
pub struct OfferProps {
    pub run: Run,
    pub is_watched: bool,
}

#[component]
pub fn Offer(OfferProps { run, is_watched }: &OfferProps) -> Html {
    let text = use_text();
    let dispatcher = use_dispatcher();
    let takes_input = use_input_guard() && !is_watched;
    use_primary_focus((run.phase, takes_input));
    let overline = match (run.has_lost_a_life, &run.boss) {
        (false, _) => text.cleared_cleanly,
        (true, Some(_)) => text.boss_beaten,
        (true, None) => text.wall_cleared,
    };
    let cards = (0..).zip(run.offer().unwrap_or_default()).filter_map(|(place, &perk)| {
        let mut after = run.clone();
        after.take(perk);
        Some(html! {
            <PerkCard
                held={after.held(perk)?}
                family_picks={after.picks_in(perk.card().family)}
                is_first={place == 0}
                onclick={dispatcher.on(Action::Gesture(Gesture::Choose(place)))}
            />
        })
    });
    html! {
        <Dialog heading={if *is_watched { text.perks_on_offer } else { text.choose_a_perk }} {overline}>
            <div class="offer" inert={!takes_input}>
                { for cards }
                if run.can_take_fresh_set() {
                    <ButtonRow class="button-row minor">
                        <Button
                            label={fill(text.fresh_set, &[("count", &run.fresh_sets)])}
                            shortcut="N"
                            onclick={dispatcher.on(Action::Gesture(Gesture::Skip))}
                            acts_once=true
                        />
                    </ButtonRow>
                }
                <p>
                    { text.kinship }
                    if run.fresh_sets == 0 && run.phase == (RunPhase::Choosing { is_fresh_set: false }) {
                        { " " }{ text.earn_fresh_set }
                    }
                </p>
            </div>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct PerkCardProps {
    /// This and the next are as they would be after the choice.
    held: Held,
    family_picks: usize,
    is_first: bool,
    onclick: Callback<MouseEvent>,
}

#[component]
fn PerkCard(&PerkCardProps { held, family_picks, is_first, ref onclick }: &PerkCardProps) -> Html {
    let text = use_text();
    let Held { perk, level, number, .. } = held;
    let family = perk.card().family;
    let name = family_name(family, text);
    let kinship = match family_picks {
        PICKS_FOR_KINSHIP => fill(text.family_rises, &[("family", &name)]),
        picks if picks + 1 == PICKS_FOR_KINSHIP => {
            fill(text.family_nearly_rises, &[("family", &name)])
        }
        _ => name.into(),
    };
    html! {
        <div data-row="">
            <button
                type="button"
                class={classes!("perk-card", format!("family-{}", family.name()))}
                data-perk={perk.name()}
                data-once=""
                data-primary={is_first.then_some("")}
                {onclick}
            >
                <PerkIcon {perk} />
                <b>{ held_name(perk, level, text) }</b>
                { " " }
                <small>{ kinship }</small>
                { " " }
                <span class="sentence">{ perk_sentence(perk, number, text) }</span>
            </button>
        </div>
    }
}
