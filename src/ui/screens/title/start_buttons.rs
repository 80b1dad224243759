//! The ways into a round from a title.

use std::rc::Rc;

use yew::prelude::*;

use crate::round::Action;
use crate::route::GameId;
use crate::storage::UnfinishedRound;
use crate::text::{Text, fill};
use crate::ui::components::{Button, ButtonRow, KeyCap};
use crate::ui::context::{use_dispatcher, use_display_prefs, use_save_data, use_text};
use crate::ui::games::describe_round;
use crate::ui::hooks::use_continue;

#[derive(PartialEq, Properties)]
pub struct StartButtonProps {
    /// The unfinished round with the title's options.
    pub unfinished: Option<Rc<UnfinishedRound>>,
}

/// The default button: Continue if there is a round to continue, and otherwise Start.
#[component]
pub fn StartButton(StartButtonProps { unfinished }: &StartButtonProps) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let on_continue = use_continue();
    let on_start = use_dispatcher().on_start(Action::Start);
    let [before_key, key, after_key] = text.press_to_start;
    let key = if prefs.gamepads > 0 { "A" } else { key };

    html! {
        if let Some(round) = unfinished.clone() {
            <Button
                class="start"
                label={continue_label(&round, text)}
                primary=true
                onclick={on_continue.reform(move |_| round.clone())}
            />
        } else if prefs.is_touch {
            <Button class="start" label={text.tap_to_start} primary=true onclick={on_start} />
        } else {
            <Button class="start" primary=true onclick={on_start}>
                { before_key }<KeyCap name={key} />{ after_key }
            </Button>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct OtherRoundProps {
    pub game: GameId,
    /// The round that [`StartButton`] offers.
    pub offered: Option<Rc<UnfinishedRound>>,
}

/// Gives up the round that is offered, or else offers the game's latest. The rest are under More.
#[component]
pub fn OtherRound(OtherRoundProps { game, offered }: &OtherRoundProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let on_continue = use_continue();
    let on_start = use_dispatcher().on_start(Action::Start);
    let saved = save_data.index();
    let latest = saved.continuable().find(|round| round.summary.game == *game).cloned();
    let on_start_over = offered.clone().map(|round| {
        let save_data = save_data.clone();
        on_start.reform(move |_| save_data.update(|data| data.give_up(&round)))
    });
    html! {
        if let Some(onclick) = on_start_over {
            <ButtonRow class="continue"><Button label={text.start_over} {onclick} /></ButtonRow>
        } else if let Some(round) = latest {
            <ButtonRow class="continue">
                <Button
                    label={continue_label(&round, text)}
                    detail={describe_round(&round.summary, saved, text)}
                    onclick={on_continue.reform(move |_| round.clone())}
                />
            </ButtonRow>
        }
    }
}

fn continue_label(round: &UnfinishedRound, text: &Text) -> String {
    if round.summary.result.score == 0 {
        text.continue_round.into()
    } else {
        fill(text.continue_at, &[("score", &round.summary.result.score)])
    }
}
