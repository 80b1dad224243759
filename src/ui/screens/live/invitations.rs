//! The games that can be played live, each with its Invite.

use yew::prelude::*;

use crate::games::pong::Pong;
use crate::games::snake::SnakeGame;
use crate::text::fill;
use crate::ui::components::{Button, CardPicture, RecordRow, game_class};
use crate::ui::context::{use_navigator, use_text};
use crate::ui::games::LiveView;

#[component]
pub fn Invitations() -> Html {
    let text = use_text();
    html! {
        <>
            <h2>{ text.live_play }</h2>
            <p class="quiet">{ text.live_hint }</p>
            <InviteRow<SnakeGame> />
            <InviteRow<Pong> />
            <p class="quiet">{ text.address_is_seen }</p>
        </>
    }
}

#[component]
fn InviteRow<G: LiveView>() -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let detail = match G::MOST_PLAYERS {
        2 => text.two_devices.into(),
        most => fill(text.up_to_devices, &[("count", &most)]),
    };
    let picture = html! { <CardPicture picture={G::PICTURE} /> };
    html! {
        <div class={classes!("invite-row", game_class(G::ID))}>
            <RecordRow name={G::live_name(text)} {detail} {picture}>
                <Button class="go" label={text.invite} acts_once=true onclick={move |_| navigator.host(G::LIVE_ID)} />
            </RecordRow>
        </div>
    }
}
