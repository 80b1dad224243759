//! The ways into a round from a title.

use std::rc::Rc;

use yew::prelude::*;

use crate::round::Action;
use crate::route::{GameId, Page, Route};
use crate::storage::UnfinishedRound;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::{use_display_prefs, use_navigator, use_save_data, use_text};
use crate::ui::games::describe_round;
use crate::ui::hooks::{round_start, use_continue};

#[derive(PartialEq, Properties)]
pub struct StartButtonsProps {
    /// The unfinished round with the title's options.
    pub unfinished: Option<Rc<UnfinishedRound>>,
    pub on_action: Callback<Action>,
}

/// Start; or else Continue, beside a button that gives the unfinished round up for a new one.
#[component]
pub fn StartButtons(StartButtonsProps { unfinished, on_action }: &StartButtonsProps) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let save_data = use_save_data();
    let on_continue = use_continue();
    let on_start = on_action.reform(|_: MouseEvent| Action::Start(round_start()));

    let Some(round) = unfinished.clone() else {
        let label = if prefs.is_touch { text.tap_to_start } else { text.press_to_start };
        return html! { <Button class="start" {label} primary=true onclick={on_start} /> };
    };
    let label = fill(text.continue_at, &[("score", &round.summary.result.score)]);
    let on_start_over = {
        let round = round.clone();
        move |event| {
            save_data.update(|data| data.give_up(&round));
            on_start.emit(event);
        }
    };
    html! {
        <>
            <Button
                class="start"
                {label}
                primary=true
                onclick={on_continue.reform(move |_| round.clone())}
            />
            <Button label={text.start_over} onclick={on_start_over} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct OtherRoundsProps {
    pub game: GameId,
    /// The round that [`StartButtons`] offers.
    pub offered: Option<Rc<UnfinishedRound>>,
}

/// The game's latest round, unless one is offered already, and the way to all the others.
#[component]
pub fn OtherRounds(OtherRoundsProps { game, offered }: &OtherRoundsProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let on_continue = use_continue();
    let saved = save_data.index();

    let latest = saved.unfinished.iter().find(|round| round.summary.game == *game);
    let latest = latest.filter(|_| offered.is_none()).cloned();
    let count = saved.unfinished.len();
    let has_more = count > usize::from(latest.is_some() || offered.is_some());
    html! {
        if latest.is_some() || has_more {
            <ButtonRow class="continue">
                if let Some(round) = latest {
                    <Button
                        label={fill(text.continue_at, &[("score", &round.summary.result.score)])}
                        detail={describe_round(&round.summary, saved, text)}
                        onclick={on_continue.reform(move |_| round.clone())}
                    />
                }
                if has_more {
                    <Button
                        label={fill(text.unfinished_count, &[("count", &count)])}
                        onclick={navigator.link_to(Route::Page(Page::Unfinished))}
                    />
                }
            </ButtonRow>
        }
    }
}
