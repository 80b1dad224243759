//! The layer over the board.

use strum::IntoStaticStr;
use yew::prelude::*;

use crate::engine::Outcome;

/// One end of the window's long axis.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Start,
    End,
}

#[derive(PartialEq, Properties)]
pub struct InfoProps {
    #[prop_or_default]
    pub outcome: Option<Outcome>,
    /// Moves the content off the middle, so that it does not hide what ended the round.
    #[prop_or_default]
    pub side: Option<Side>,
    pub children: Html,
}

/// Covers the screen with the title, the countdown, the pause menu or the result.
#[component]
pub fn Info(props: &InfoProps) -> Html {
    html! {
        <div class="info" data-outcome={props.outcome.map(<&str>::from)} data-aside={props.side.map(<&str>::from)}>
            { props.children.clone() }
        </div>
    }
}
