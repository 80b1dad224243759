//! The overlay, and what it shows in each phase.

mod game_over;
mod paused;
mod title;

use strum::IntoStaticStr;
use yew::prelude::*;

use crate::engine::Outcome;
use crate::text::Text;

pub use game_over::GameOver;
pub use paused::Paused;
pub use title::Title;

/// One end of the window's long axis.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Start,
    End,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub outcome: Option<Outcome>,
    pub aside: Option<Side>,
    pub children: Html,
}

#[component]
pub fn Info(Props { outcome, aside, children }: &Props) -> Html {
    html! { <div class="info" data-outcome={outcome.map(<&str>::from)} data-aside={aside.map(<&str>::from)}>{ children.clone() }</div> }
}

fn dialog(heading: &'static str, body: Html) -> Html {
    html! {
        <section class="panel" role="dialog" aria-label={heading}>
            <h2>{ heading }</h2>
            { body }
        </section>
    }
}

pub fn loading(thousandths: u32, text: &Text) -> Html {
    dialog(
        text.loading,
        html! { <progress max="1000" value={thousandths.to_string()} aria-label={text.loading} /> },
    )
}
