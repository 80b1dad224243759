//! Says what went wrong, or that something was done.

use yew::prelude::*;

use super::Button;
use super::icon::IconKind;
use crate::codec::FormatError;
use crate::route::LinkError;
use crate::storage::{MOST_UNFINISHED, StorageError};
use crate::text::{Text, excerpt, fill};
use crate::ui::context::{Notice, use_notices, use_notifier, use_text};

#[component]
pub fn NoticeBar() -> Html {
    let text = use_text();
    let notifier = use_notifier();
    let notices = use_notices().0;
    if notices.is_empty() {
        return Html::default();
    }
    let is_good_news = notices.iter().all(|notice| matches!(notice, Notice::Success(_)));
    let role = if is_good_news { "status" } else { "alert" };
    let messages: Vec<String> = notices.into_iter().map(|notice| message(notice, text)).collect();
    html! {
        <aside class="notice">
            <p {role}>{ messages.join(" ") }</p>
            <Button
                label={text.dismiss}
                icon={IconKind::Close}
                onclick={move |_| notifier.dismiss()}
            />
        </aside>
    }
}

fn message(notice: Notice, text: &Text) -> String {
    match notice {
        Notice::BadLink(LinkError::UnknownPage(page)) => {
            fill(text.unknown_page, &[("page", &excerpt(&page))])
        }
        Notice::BadLink(LinkError::UnknownOption(option)) => {
            fill(text.unknown_option, &[("option", &excerpt(&option))])
        }
        Notice::BadLink(LinkError::BadValue { option, allowed }) => {
            fill(text.bad_value, &[("option", &excerpt(&option)), ("allowed", &allowed)])
        }
        Notice::Storage(StorageError::NotKept) => text.not_kept.into(),
        Notice::Storage(StorageError::Damaged) => text.save_damaged.into(),
        Notice::Storage(StorageError::RoundNotKept) => text.round_not_kept.into(),
        Notice::Storage(StorageError::ReplaysEvicted(count)) => {
            fill(text.replays_evicted, &[("count", &count)])
        }
        Notice::Storage(StorageError::RoundEvicted) => {
            fill(text.round_evicted, &[("count", &MOST_UNFINISHED)])
        }
        Notice::BadReplay(error) => fill(text.replay_refused, &[("cause", &cause(error, text))]),
        Notice::BadBackup(error) => fill(text.backup_refused, &[("cause", &cause(error, text))]),
        Notice::Problem(message) | Notice::Success(message) => message,
    }
}

fn cause(error: FormatError, text: &Text) -> &'static str {
    match error {
        FormatError::Foreign => text.foreign,
        FormatError::Cut => text.cut,
        FormatError::Altered => text.altered,
        FormatError::Newer => text.newer,
        FormatError::TooLarge => text.too_large,
        FormatError::MissingLevels => text.missing_levels,
    }
}
