//! The buttons of a result.

use std::rc::Rc;

use yew::prelude::*;

use super::share_buttons::ShareButtons;
use crate::engine::Uncounted;
use crate::replay::Replay;
use crate::round::{Action, Pilot, Status};
use crate::route::{Page, Route};
use crate::ui::components::{Button, ButtonRow, Icon, IconKind};
use crate::ui::context::{use_dispatcher, use_navigator, use_text};
use crate::view::NextStep;

#[derive(PartialEq, Properties)]
pub struct AnswersProps {
    pub status: Status,
    pub next_step: NextStep,
    pub offers_rewind: bool,
    pub offers_hint: bool,
    pub can_be_raced: bool,
    /// The line that goes with its link.
    pub caption: String,
    pub replay: Rc<Replay>,
}

#[component]
pub fn Answers(props: &AnswersProps) -> Html {
    let AnswersProps { status, next_step, .. } = props;
    let text = use_text();
    let dispatcher = use_dispatcher();
    let navigator = use_navigator();
    let again = html! {
        <Button
            label={if status.pilot.is_watched() { text.watch_again } else { text.play_again }}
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
        NextStep::Share => None,
    };
    let minor_buttons = html! {
        <ButtonRow class="button-row minor">
            if *next_step != NextStep::Again {
                { again }
            }
            <Button label={text.menu} shortcut="N" onclick={dispatcher.on(Action::Quit)} />
            if props.offers_rewind {
                <Button label={text.rewind} detail={text.sets_no_record} onclick={dispatcher.on_start(Action::Rewind)}>
                    <Icon kind={IconKind::Rewind} />
                </Button>
            }
            if props.offers_hint {
                <Button label={text.hint} detail={text.sets_no_record} onclick={dispatcher.on_start(Action::Hint)}>
                    <Icon kind={IconKind::Hint} />
                </Button>
            }
        </ButtonRow>
    };
    html! {
        // A replay does not tell of help, so a helped round would pass for a fair one.
        if status.uncounted == Some(Uncounted::Assisted) {
            <ButtonRow class="button-row main">{ main_button }</ButtonRow>
            { minor_buttons }
        } else {
            <ShareButtons
                replay={props.replay.clone()}
                caption={props.caption.clone()}
                is_replay={status.pilot == Pilot::Replay}
                can_be_raced={props.can_be_raced}
                {main_button}
            >
                { minor_buttons }
            </ShareButtons>
        }
    }
}
