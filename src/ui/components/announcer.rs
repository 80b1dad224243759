//! What a screen reader says during a round.

use yew::prelude::*;

use crate::round::Phase;
use crate::ui::context::use_text;
use crate::view::Verdict;

#[derive(PartialEq, Properties)]
pub struct AnnouncerProps {
    pub phase: Phase,
    pub countdown: Option<u32>,
    pub score_text: AttrValue,
    /// The state of play in words.
    pub report: AttrValue,
    pub verdict: Option<Verdict>,
}

/// An invisible live region, which is read out whenever its words change.
#[component]
pub fn Announcer(props: &AnnouncerProps) -> Html {
    let text = use_text();
    let score = format!("{} {}.", text.score, props.score_text);
    let announcement = match props.phase {
        Phase::Title => String::new(),
        Phase::Countdown => props.countdown.unwrap_or_default().to_string(),
        Phase::Playing => format!("{} {score}", props.report),
        Phase::Paused => text.paused.into(),
        Phase::Over => props
            .verdict
            .as_ref()
            .map_or(String::new(), |verdict| verdict.announcement(&score, text)),
    };
    html! { <p class="unseen" role="status" aria-live="polite">{ announcement }</p> }
}
