//! Says what went wrong, or that something was done.

use gloo_timers::callback::Timeout;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::Button;
use super::icon::IconKind;
use crate::platform::{page, visibility};
use crate::ui::context::{Notice, Notices, use_notices, use_notifier, use_text, use_visit};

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
    let messages: Vec<String> = list.into_iter().map(|notice| notice.words(text)).collect();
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
    use_space_for(bar.clone(), words.clone(), is_held);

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
fn use_space_for(bar: NodeRef, words: String, is_held: bool) {
    let visit = use_visit().number;
    use_effect_with((visit, is_held), |_| page::set_root_style("--notice-room", "0px"));
    use_effect_with((visit, is_held, words), move |&(_, is_held, _)| {
        if !is_held && let Some(bar) = bar.cast::<HtmlElement>() {
            page::set_root_style(
                "--notice-room",
                &format!("calc({}px + 0.75rem)", bar.offset_height()),
            );
        }
    });
}
