//! The buttons of a result.

use std::rc::Rc;

use yew::prelude::*;

use super::sharing::Sharing;
use crate::engine::{Place, Uncounted};
use crate::round::{Action, Round};
use crate::route::{Page, Route};
use crate::ui::components::{Button, ButtonRow, Icon, IconKind};
use crate::ui::context::{use_dispatcher, use_navigator, use_save_data, use_text};
use crate::ui::games::{BoardInfo, GameView, Shared};
use crate::view::daily::DailyResult;
use crate::view::{NextStep, Verdict};

#[derive(PartialEq, Properties)]
pub struct AnswersProps<G: GameView> {
    pub round: Shared<Round<G>>,
    pub info: Rc<BoardInfo>,
    pub place: Place,
    pub verdict: Verdict,
    pub daily: Option<DailyResult>,
}

#[component]
pub fn Answers<G: GameView>(
    AnswersProps { round, info, place, verdict, daily }: &AnswersProps<G>,
) -> Html {
    let next_step = &verdict.next_step;
    let text = use_text();
    let dispatcher = use_dispatcher();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let has_hint = save_data.progress().has_hint_for(&round.result());
    let is_in_cup = save_data.index().cup_of(&round.summary()).is_some();
    let again = html! {
        <Button
            label={if round.pilot().is_watched() { text.watch_again } else { text.play_again }}
            shortcut="Y"
            primary={*next_step == NextStep::Again}
            onclick={dispatcher.on_start(Action::Restart)}
        />
    };
    let main_button = match next_step.clone() {
        NextStep::Again => Some(again.clone()),
        NextStep::Onward(label, next) => Some(html! {
            <Button {label} primary=true onclick={move |_| navigator.play_instead(next.game(), next.query())} />
        }),
        NextStep::Map => Some(html! {
            <Button label={text.map_and_skins} primary=true onclick={navigator.link_to(Route::Page(Page::Journey))} />
        }),
        NextStep::CupBoard(link) => Some(html! {
            <Button label={text.next_board} primary=true onclick={move |_| navigator.play_instead(G::ID, link.clone())} />
        }),
        // Leaving a cup's round leads to that cup.
        NextStep::Cup => Some(html! {
            <Button label={text.to_the_cup} shortcut="N" primary=true onclick={dispatcher.on(Action::Quit)} />
        }),
        NextStep::Share => None,
    };
    let minor_buttons = html! {
        <ButtonRow class="button-row minor">
            if *next_step != NextStep::Again {
                { again }
            }
            if *next_step != NextStep::Cup {
                <Button label={if is_in_cup { text.cup } else { text.menu }} shortcut="N" onclick={dispatcher.on(Action::Quit)} />
            }
            if round.can_have_help() {
                <Button label={text.rewind} detail={text.sets_no_record} onclick={dispatcher.on_start(Action::Rewind)}>
                    <Icon kind={IconKind::Rewind} />
                </Button>
            }
            if round.can_have_help() && has_hint {
                <Button label={text.hint} detail={text.sets_no_record} onclick={dispatcher.on_start(Action::Hint)}>
                    <Icon kind={IconKind::Hint} />
                </Button>
            }
        </ButtonRow>
    };
    html! {
        // A replay does not tell of help, so a helped round would pass for a fair one.
        if round.uncounted() == Some(Uncounted::Assisted) {
            <ButtonRow class="button-row main">{ main_button }</ButtonRow>
            { minor_buttons }
        } else {
            <Sharing<G> round={round.clone()} info={info.clone()} place={*place} rating={verdict.rating} daily={daily.clone()} {main_button}>
                { minor_buttons }
            </Sharing<G>>
        }
    }
}
