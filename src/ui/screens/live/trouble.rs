//! What has gone wrong, and the way to play all the same.

use yew::prelude::*;

use crate::engine::Options;
use crate::live::Trouble;
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::{use_navigator, use_text};
use crate::ui::games::LiveView;
use crate::view::live::trouble_line;

#[derive(PartialEq, Properties)]
pub struct TroubleNoteProps {
    pub trouble: Trouble,
}

#[component]
pub fn TroubleNote<G: LiveView>(&TroubleNoteProps { trouble }: &TroubleNoteProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let onclick = move |_| navigator.play_instead(G::ID, G::options_alone().query());
    html! {
        <div class="trouble" data-trouble={<&str>::from(trouble)}>
            <p role="alert">{ trouble_line(trouble, text) }</p>
            if trouble.prevents_meeting() {
                <ButtonRow><Button label={text.challenge_instead} detail={text.challenge_instead_hint} {onclick} /></ButtonRow>
            }
        </div>
    }
}
