//! What a screen reader says during a round.

use yew::prelude::*;

use super::Verdict;
use crate::round::Phase;
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct AnnouncerProps {
    pub phase: Phase,
    pub countdown: Option<u32>,
    pub score_text: AttrValue,
    /// The state of play in words.
    pub report: AttrValue,
    pub verdict: Option<Verdict>,
    pub is_new_best: bool,
}

/// An invisible live region, which is read out whenever its words change.
#[component]
pub fn Announcer(props: &AnnouncerProps) -> Html {
    let text = use_text();
    let score = format!("{} {}.", text.score, props.score_text);
    let new_best = if props.is_new_best { text.new_best } else { "" };
    let announcement = match props.phase {
        Phase::Title => String::new(),
        Phase::Countdown => props.countdown.unwrap_or_default().to_string(),
        Phase::Playing => format!("{} {score}", props.report),
        Phase::Paused => text.paused.into(),
        Phase::Over => props.verdict.as_ref().map_or(String::new(), |verdict| {
            let rating = verdict.rating.and_then(|rating| rating.words(text));
            let rating = rating.map(|words| format!(" {words}.")).unwrap_or_default();
            format!(
                "{}.{rating} {score} {new_best} {}",
                verdict.heading,
                verdict.remarks.join(". ")
            )
        }),
    };
    html! { <p class="unseen" role="status" aria-live="polite">{ announcement }</p> }
}
