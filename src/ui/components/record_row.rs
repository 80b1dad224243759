//! A result in a list, and the buttons that open its replay.

use yew::prelude::*;

use super::Button;
use crate::route::{ReplayMode, Route};
use crate::ui::context::{Notice, use_navigator, use_notifier, use_save_data, use_text};

#[derive(PartialEq, Properties)]
pub struct RecordRowProps {
    pub name: AttrValue,
    /// The options in words.
    pub detail: AttrValue,
    #[prop_or_default]
    pub score: Option<AttrValue>,
    /// Before the name.
    #[prop_or_default]
    pub picture: Html,
    pub children: Html,
}

#[component]
pub fn RecordRow(props: &RecordRowProps) -> Html {
    let name = &props.name;
    html! {
        <div class="record-row" role="group" aria-label={name} data-row="">
            { props.picture.clone() }
            <p>{ name }{ " " }<small>{ &props.detail }</small></p>
            if let Some(score) = &props.score {
                <b>{ score }</b>
            }
            { props.children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct StoredReplayButtonProps {
    pub record_key: AttrValue,
    pub mode: ReplayMode,
}

/// Watches or races a record's replay, which is read from storage only on the click.
#[component]
pub fn StoredReplayButton(props: &StoredReplayButtonProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let navigator = use_navigator();
    let notifier = use_notifier();
    let mode = props.mode;
    let record_key = props.record_key.clone();
    let onclick = move |_| match save_data.read(|data| data.replay(&record_key)) {
        Ok(code) => navigator.push(&Route::Recorded(mode, code)),
        Err(error) => notifier.show(Notice::BadReplay(error)),
    };
    let label = if mode == ReplayMode::Race { text.race } else { text.watch };
    html! { <Button {label} {onclick} /> }
}
