//! Says what went wrong, or that something was done.

use yew::prelude::*;

use super::Button;
use super::icon::IconKind;
use crate::codec::FormatError;
use crate::route::LinkError;
use crate::storage::StorageError;
use crate::text::{Text, excerpt, fill};
use crate::ui::context::{Notice, use_notice, use_notifier, use_text};

#[component]
pub fn NoticeBar() -> Html {
    let text = use_text();
    let notifier = use_notifier();
    let Some(notice) = use_notice() else { return Html::default() };
    let role = if matches!(notice, Notice::Success(_)) { "status" } else { "alert" };
    html! {
        <aside class="notice">
            <p {role}>{ message(notice, text) }</p>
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
        Notice::Storage(StorageError::Newer) => text.save_newer.into(),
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
