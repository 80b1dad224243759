//! Says what went wrong, or that something was done.

use gloo_timers::callback::Timeout;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::Button;
use super::icon::IconKind;
use crate::platform::{device, visibility};
use crate::route::{LinkError, Sent};
use crate::storage::StorageError;
use crate::text::{Text, excerpt, fill};
use crate::ui::context::{Notice, Notices, use_notices, use_notifier, use_text, use_visit};
use crate::view::labels::format_cause;

/// Milliseconds for which a notice stays: some to be noticed, and more for each byte to be read.
const GOOD_NEWS_TIME: u32 = 3000;
const PROBLEM_TIME: u32 = 8000;
const READING_TIME: u32 = 60;

#[component]
pub fn NoticeBar() -> Html {
    let text = use_text();
    let notifier = use_notifier();
    let Notices { list, is_held } = use_notices();
    let is_good_news = list.iter().all(|notice| matches!(notice, Notice::Success(_)));
    let messages: Vec<String> = list.into_iter().map(|notice| message(notice, text)).collect();
    let words = messages.join(" ");

    let expiry = notifier.clone();
    use_effect_with((words.clone(), is_held), move |(words, is_held)| {
        let time = if is_good_news { GOOD_NEWS_TIME } else { PROBLEM_TIME };
        let time = time + READING_TIME * words.len() as u32;
        let is_on_show = !words.is_empty() && !is_held;
        let expire = move || {
            // In a hidden tab it has not been read.
            if !visibility::is_hidden() {
                expiry.dismiss();
            }
        };
        let timeout = is_on_show.then(|| Timeout::new(time, expire));
        move || drop(timeout)
    });

    let bar = use_node_ref();
    use_room_for(bar.clone(), words.clone(), is_held);

    html! {
        if !words.is_empty() {
            // A held notice is still read out.
            <aside ref={bar} class={if is_held { "unseen" } else { "notice-bar" }}>
                <p role={if is_good_news { "status" } else { "alert" }}>{ words }</p>
                if !is_held {
                    <Button
                        label={text.close}
                        icon={IconKind::Close}
                        onclick={move |_| notifier.dismiss()}
                    />
                }
            </aside>
        }
    }
}

/// Has every screen leave the bar's height free, so that a notice covers nothing. The room stays until
/// the next screen or round, since buttons must not move under a finger when a notice expires.
#[hook]
fn use_room_for(bar: NodeRef, words: String, is_held: bool) {
    let visit = use_visit().number;
    use_effect_with((visit, is_held), |_| device::set_root_style("--notice-room", "0px"));
    use_effect_with((visit, is_held, words), move |&(_, is_held, _)| {
        if !is_held && let Some(bar) = bar.cast::<HtmlElement>() {
            device::set_root_style(
                "--notice-room",
                &format!("calc({}px + 0.75rem)", bar.offset_height()),
            );
        }
    });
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
        Notice::BadLink(LinkError::BadLevel(error)) => {
            fill(text.level_refused, &[("cause", &format_cause(error, text))])
        }
        Notice::BadLink(LinkError::BadLevelSize) => {
            fill(text.level_refused, &[("cause", &text.level_size)])
        }
        Notice::BadLink(LinkError::BadLevelDrawing) => {
            fill(text.level_refused, &[("cause", &text.level_drawing)])
        }
        Notice::BadLink(LinkError::BadLevelValue { option, allowed }) => {
            fill(text.level_value, &[("option", &excerpt(&option)), ("allowed", &allowed)])
        }
        Notice::MissingSet => text.set_missing.into(),
        Notice::Storage(StorageError::NotKept) => text.not_kept.into(),
        Notice::Storage(StorageError::CupNotKept) => text.cup_not_kept.into(),
        Notice::Storage(StorageError::Damaged) => text.save_damaged.into(),
        Notice::Storage(StorageError::RoundNotKept) => text.round_not_kept.into(),
        Notice::Storage(StorageError::ReplaysEvicted(count)) => {
            fill(text.replays_evicted, &[("count", &count)])
        }
        Notice::Storage(StorageError::RoundEvicted) => text.round_evicted.into(),
        Notice::BadReplay(error) => {
            fill(text.replay_refused, &[("cause", &format_cause(error, text))])
        }
        Notice::BadCode(kind, error) => {
            let template = match kind {
                Sent::Challenge => text.challenge_refused,
                Sent::Cup => text.cup_refused,
                Sent::Result => text.result_refused,
                Sent::Live => text.lobby_refused,
            };
            fill(template, &[("cause", &format_cause(error, text))])
        }
        Notice::BadBackup(error) => {
            fill(text.backup_refused, &[("cause", &format_cause(error, text))])
        }
        Notice::Problem(message) | Notice::Success(message) => message,
    }
}
