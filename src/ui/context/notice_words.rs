//! Each notice in words.

use super::Notice;
use crate::route::{LinkError, Sent};
use crate::storage::StorageError;
use crate::text::{Text, excerpt, fill};
use crate::view::labels::format_cause;

impl Notice {
    pub fn words(self, text: &Text) -> String {
        match self {
            Self::BadLink(LinkError::UnknownPage(page)) => {
                fill(text.unknown_page, &[("page", &excerpt(&page))])
            }
            Self::BadLink(LinkError::UnknownOption(option)) => {
                fill(text.unknown_option, &[("option", &excerpt(&option))])
            }
            Self::BadLink(LinkError::BadValue { option, allowed }) => {
                fill(text.bad_value, &[("option", &excerpt(&option)), ("allowed", &allowed)])
            }
            Self::BadLink(LinkError::BadLevel(error)) => {
                fill(text.level_refused, &[("cause", &format_cause(error, text))])
            }
            Self::BadLink(LinkError::BadLevelSize) => {
                fill(text.level_refused, &[("cause", &text.level_size)])
            }
            Self::BadLink(LinkError::BadLevelDrawing) => {
                fill(text.level_refused, &[("cause", &text.level_drawing)])
            }
            Self::BadLink(LinkError::BadLevelValue { option, allowed }) => {
                fill(text.level_value, &[("option", &excerpt(&option)), ("allowed", &allowed)])
            }
            Self::MissingSet => text.set_missing.into(),
            Self::Storage(StorageError::NotKept) => text.not_kept.into(),
            Self::Storage(StorageError::CupNotKept) => text.cup_not_kept.into(),
            Self::Storage(StorageError::Damaged) => text.save_damaged.into(),
            Self::Storage(StorageError::RoundNotKept) => text.round_not_kept.into(),
            Self::Storage(StorageError::ReplaysEvicted(count)) => {
                fill(text.replays_evicted, &[("count", &count)])
            }
            Self::Storage(StorageError::RoundEvicted) => text.round_evicted.into(),
            Self::BadReplay(error) => {
                fill(text.replay_refused, &[("cause", &format_cause(error, text))])
            }
            Self::BadCode(kind, error) => {
                let template = match kind {
                    Sent::Challenge => text.challenge_refused,
                    Sent::Cup => text.cup_refused,
                    Sent::Result => text.result_refused,
                    Sent::Live => text.lobby_refused,
                };
                fill(template, &[("cause", &format_cause(error, text))])
            }
            Self::BadBackup(error) => {
                fill(text.backup_refused, &[("cause", &format_cause(error, text))])
            }
            Self::Problem(message) | Self::Success(message) => message,
        }
    }
}
