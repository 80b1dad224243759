//! The buttons of a result.

use std::rc::Rc;

use yew::prelude::*;

use super::sharing::Sharing;
use crate::cup::Table;
use crate::engine::{Place, Uncounted};
use crate::round::{Action, Daily, Round};
use crate::route::Route;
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
    pub daily_result: Option<DailyResult>,
    pub daily: Option<Daily>,
    pub cup: Option<Rc<Table>>,
}

#[component]
pub fn Answers<G: GameView>(
    AnswersProps { round, info, place, verdict, daily_result, daily, cup }: &AnswersProps<G>,
) -> Html {
    let next_step = &verdict.next_step;
    let text = use_text();
    let dispatcher = use_dispatcher();
    let navigator = use_navigator();
    let has_hint = use_save_data().progress().has_hint_for(&round.result());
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
        NextStep::Overview(label, page) => Some(html! {
            <Button {label} primary=true onclick={navigator.link_to(Route::Page(page))} />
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
                <Button label={if cup.is_some() { text.cup } else { text.menu }} shortcut="N" onclick={dispatcher.on(Action::Quit)} />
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
            <Sharing<G> round={round.clone()} info={info.clone()} place={*place} rating={verdict.rating} daily_result={daily_result.clone()} daily={*daily} cup={cup.clone()} {main_button}>
                { minor_buttons }
            </Sharing<G>>
        }
    }
}
