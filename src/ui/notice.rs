//! Says what went wrong, or that something was done.

use yew::prelude::*;

use super::button::{Button, Icon};
use super::shell::Shell;
use crate::codec::FormatError;
use crate::route::LinkError;
use crate::storage::StorageError;
use crate::text::{Text, excerpt, fill};

#[derive(Clone, PartialEq)]
pub enum Notice {
    Link(LinkError),
    Storage(StorageError),
    Replay(FormatError),
    Backup(FormatError),
    /// Something went right.
    Done(&'static str),
    /// Already in the player's language.
    Other(String),
}

impl Notice {
    pub fn view(&self, shell: &Shell) -> Html {
        let text = shell.text();
        let role = if matches!(self, Self::Done(_)) { "status" } else { "alert" };
        html! {
            <aside class="notice">
                <p {role}>{ self.message(text) }</p>
                { Button::new(text.dismiss, shell.callback(|shell, _| shell.dismiss())).icon(Icon::Close) }
            </aside>
        }
    }

    fn message(&self, text: &Text) -> String {
        match self {
            Self::Replay(error) => fill(text.replay_refused, &[("cause", &cause(*error, text))]),
            Self::Backup(error) => fill(text.backup_refused, &[("cause", &cause(*error, text))]),
            Self::Done(message) => (*message).into(),
            Self::Other(message) => message.clone(),
            Self::Link(LinkError::UnknownPage(page)) => {
                fill(text.unknown_page, &[("page", &excerpt(page))])
            }
            Self::Link(LinkError::UnknownOption(option)) => {
                fill(text.unknown_option, &[("option", &excerpt(option))])
            }
            Self::Link(LinkError::BadValue { option, allowed }) => {
                fill(text.bad_value, &[("option", &excerpt(option)), ("allowed", allowed)])
            }
            Self::Storage(StorageError::NotKept) => text.not_kept.into(),
            Self::Storage(StorageError::Damaged) => text.save_damaged.into(),
            Self::Storage(StorageError::Newer) => text.save_newer.into(),
        }
    }
}

fn cause(error: FormatError, text: &Text) -> &'static str {
    match error {
        FormatError::Foreign => text.foreign,
        FormatError::Cut => text.cut,
        FormatError::Altered => text.altered,
        FormatError::Newer => text.newer,
        FormatError::TooLarge => text.too_large,
    }
}
