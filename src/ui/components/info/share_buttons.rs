//! What can be done with a finished round.

use std::rc::Rc;

use yew::prelude::*;

use crate::platform::files;
use crate::replay::Replay;
use crate::route::{Named, ReplayMode, Route};
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::{use_navigator, use_text};
use crate::ui::hooks::{EXTENSION, LinkFit, Message, SharedRound, use_share};

#[derive(PartialEq, Properties)]
pub struct ShareButtonsProps {
    pub replay: Rc<Replay>,
    pub caption: String,
    /// A round that has just been watched is offered as a race instead.
    pub is_replay: bool,
    pub can_be_raced: bool,
    /// `None` makes Share the main button.
    pub main_button: Option<Html>,
    /// The row between the main button and these.
    pub children: Html,
}

#[component]
pub fn ShareButtons(props: &ShareButtonsProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let share = use_share();
    let round = use_memo(props.replay.clone(), |replay| SharedRound::new(replay));

    let open = |mode| navigator.link_to(Route::Recorded(mode, round.code.clone()));
    let send = |link: &str| {
        let message = Message { caption: props.caption.clone(), link: link.into(), warning: None };
        share.send.reform(move |_| message.clone())
    };
    let on_save = {
        let round = round.clone();
        let file_name = format!("{}{EXTENSION}", props.replay.game.name());
        move |_| files::download(&file_name, &round.code)
    };
    let is_shown = share.uncopied.is_some();
    html! {
        <>
            <ButtonRow class="button-row main">
                if let Some(button) = props.main_button.clone() {
                    { button }
                } else {
                    <Button label={text.share} primary=true onclick={send(&round.link)} />
                }
            </ButtonRow>
            { props.children.clone() }
            <ButtonRow class="links">
                if !props.is_replay {
                    <Button label={text.watch} onclick={open(ReplayMode::Replay)} />
                } else if props.can_be_raced {
                    <Button label={text.race} onclick={open(ReplayMode::Race)} />
                }
                if props.main_button.is_some() {
                    <Button label={text.share} onclick={send(&round.link)} />
                }
                if round.fit == LinkFit::Long {
                    <Button label={text.short_link} onclick={send(&round.seed_link)} />
                }
                if round.fit != LinkFit::Anywhere {
                    <Button label={text.save_file} onclick={on_save} />
                }
            </ButtonRow>
            if let Some(warning) = round.fit.warning(text) {
                <p class="small-print">{ warning }</p>
            }
            <input
                class={if is_shown { "address" } else { "unseen" }}
                data-share-link=""
                readonly=true
                tabindex={(!is_shown).then_some("-1")}
                value={share.uncopied.clone().unwrap_or_else(|| round.link.clone())}
                aria-label={text.link}
            />
        </>
    }
}
