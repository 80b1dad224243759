//! Sending a link to someone else.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::platform::share;
use crate::text::Text;
use crate::ui::context::{Notice, use_notifier, use_text};
use crate::view::links::fits_chat_apps;

/// What is sent to the other player.
#[derive(Clone)]
pub struct Message {
    pub caption: String,
    pub link: String,
    /// What the sender should know about the link, if the screen does not say it already.
    pub warning: Option<&'static str>,
}

impl Message {
    /// With a warning if the link is too long for chat apps.
    pub fn new(caption: String, link: String, text: &Text) -> Self {
        Self { caption, warning: (!fits_chat_apps(&link)).then_some(text.too_long_for_chat), link }
    }
}

/// Offers the system's share sheet, or else copies the message and says so.
pub struct Share {
    pub send: Callback<Message>,
    /// The link that the browser would not copy, to be shown for copying by hand.
    pub uncopied: Option<String>,
}

#[hook]
pub fn use_share() -> Share {
    let text = use_text();
    let notifier = use_notifier();
    let uncopied = use_state(|| None);
    let set_uncopied = uncopied.setter();
    let send = Callback::from(move |Message { caption, link, warning }| {
        let notifier = notifier.clone();
        let set_uncopied = set_uncopied.clone();
        set_uncopied.set(None);
        spawn_local(async move {
            if share::open_sheet(&caption, &link).await {
                if let Some(warning) = warning {
                    notifier.show(Notice::Success(warning.into()));
                }
                return;
            }
            let gap = if caption.contains('\n') { '\n' } else { ' ' };
            if share::copy(&format!("{caption}{gap}{link}")).await {
                let words = format!("{} {}", text.copied, warning.unwrap_or_default());
                notifier.show(Notice::Success(words.trim_end().into()));
            } else {
                notifier.show(Notice::Problem(text.not_copied.into()));
                set_uncopied.set(Some(link));
            }
        });
    });
    Share { send, uncopied: (*uncopied).clone() }
}
