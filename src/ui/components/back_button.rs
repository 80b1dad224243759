//! The arrow at the head of a screen.

use yew::prelude::*;

use super::{Icon, IconKind};
use crate::ui::context::{use_back, use_text};

#[derive(PartialEq, Properties)]
pub struct BackButtonProps {
    pub on_back: Callback<()>,
    #[prop_or_default]
    pub primary: bool,
}

/// Escape does the same.
#[component]
pub fn BackButton(props: &BackButtonProps) -> Html {
    let text = use_text();
    use_back(props.on_back.clone());
    html! {
        <button
            type="button"
            class="back"
            aria-label={text.back}
            title={text.back}
            data-once=""
            data-primary={props.primary.then_some("")}
            onclick={props.on_back.reform(|_| ())}
        >
            <Icon kind={IconKind::Back} />
        </button>
    }
}
