//! What can be done with a finished round.

use std::rc::Rc;

use yew::prelude::*;

use crate::platform::files;
use crate::replay::Replay;
use crate::route::{Named, ReplayMode, Route};
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::{use_navigator, use_text};
use crate::ui::hooks::{EXTENSION, SharedRound, use_share};

#[derive(PartialEq, Properties)]
pub struct ShareButtonsProps {
    pub replay: Rc<Replay>,
    pub caption: String,
    /// A round that has just been watched is offered as a race instead.
    pub is_replay: bool,
}

#[component]
pub fn ShareButtons(props: &ShareButtonsProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let share = use_share();
    let round = use_memo((props.replay.clone(), props.caption.clone()), |(replay, caption)| {
        SharedRound::new(replay, caption.clone())
    });

    let open = |mode| navigator.link_to(Route::Recorded(mode, round.code.clone()));
    let on_share = {
        let round = round.clone();
        share.reform(move |_| round.clone())
    };
    let on_save = {
        let round = round.clone();
        let file_name = format!("{}{EXTENSION}", props.replay.game.name());
        move |_| files::download(&file_name, &round.code)
    };
    html! {
        <>
            <ButtonRow>
                if props.is_replay {
                    <Button label={text.race} onclick={open(ReplayMode::Race)} />
                } else {
                    <Button label={text.watch} onclick={open(ReplayMode::Replay)} />
                }
                <Button label={text.share} onclick={on_share} />
                if !round.link_has_replay {
                    <Button label={text.save_file} onclick={on_save} />
                }
            </ButtonRow>
            <input
                data-share-link=""
                readonly=true
                value={round.link.clone()}
                aria-label={text.link}
            />
        </>
    }
}
