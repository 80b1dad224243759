//! Live play, from the link to the rematch.

mod door;
mod invitations;
mod lobby;
mod match_screen;
mod players;
mod result;
mod seats;
mod trouble;

use yew::prelude::*;

use self::door::Door;
pub use self::invitations::Invitations;
use self::lobby::LobbyScreen;
use self::match_screen::MatchScreen;
use self::trouble::TroubleNote;
use crate::live::{Command, Invitation, Trouble};
use crate::platform::clock;
use crate::platform::live::tickets;
use crate::route::{Page, Route};
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::{LiveRegion, use_navigator, use_save_data, use_text};
use crate::ui::games::LiveView;
use crate::ui::hooks::{RoomState, use_is_hidden, use_room, use_wake_lock};

#[derive(PartialEq, Properties)]
pub struct LiveScreenProps {
    pub invitation: Invitation,
    /// The player has just pressed Invite.
    pub is_new: bool,
}

/// Contacts nobody until Invite or Join has been pressed in this tab.
#[component]
pub fn LiveScreen<G: LiveView>(&LiveScreenProps { invitation, is_new }: &LiveScreenProps) -> Html {
    let text = use_text();
    let attempts = use_state(|| {
        let was_in_it = tickets::load(invitation)
            .is_some_and(|ticket| ticket.is_fresh(clock::origin() + clock::now()));
        u32::from(is_new || was_in_it)
    });
    let (made, set_attempts) = (*attempts, attempts.setter());
    let on_join = Callback::from(move |_| set_attempts.set(made + 1));
    html! {
        <LiveRegion>
            if made == 0 {
                <Door<G> has_primary=true>
                    <p>{ text.you_are_invited }</p>
                    <ButtonRow><Button label={text.join} primary=true onclick={on_join} /></ButtonRow>
                    <p class="quiet">{ text.address_is_seen }</p>
                </Door<G>>
            } else {
                <RoomScreen<G> key={made} {invitation} is_host={is_new} on_retry={on_join} />
            }
        </LiveRegion>
    }
}

#[derive(PartialEq, Properties)]
struct RoomScreenProps {
    invitation: Invitation,
    /// Unless the tab's ticket says otherwise.
    is_host: bool,
    on_retry: Callback<MouseEvent>,
}

#[component]
fn RoomScreen<G: LiveView>(
    &RoomScreenProps { invitation, is_host, ref on_retry }: &RoomScreenProps,
) -> Html {
    let text = use_text();
    let room = use_room::<G>(invitation, is_host);
    let name = use_save_data().profile().player().name;
    let on_name = room.send.reform(Command::Rename);
    use_effect_with((name, matches!(room.state, RoomState::Opening)), move |(name, _)| {
        on_name.emit(name.clone())
    });
    let is_hidden = use_is_hidden();
    // A phone whose screen goes dark also suspends the page.
    use_wake_lock(!is_hidden);

    let navigator = use_navigator();
    let on_leave = Callback::from(move |()| {
        room.leave.emit(());
        navigator.back(&Route::Page(Page::Cups));
    });

    let trouble = match room.state {
        RoomState::Opening => None,
        RoomState::Refused(trouble) => Some(trouble),
        RoomState::Open { view, step_fraction } => match (view.live.clone(), view.lobby.clone()) {
            (Some(live), _) => {
                let key = live.round.id();
                return html! { <MatchScreen<G> {key} {live} room={view} {step_fraction} send={room.send} {on_leave} /> };
            }
            (None, Some(lobby)) if !view.trouble.is_some_and(Trouble::is_final) => {
                return html! { <LobbyScreen<G> {invitation} {lobby} device={view.device} trouble={view.trouble} send={room.send} /> };
            }
            (None, _) => view.trouble,
        },
    };
    let can_retry =
        matches!(trouble, Some(Trouble::NoSettings | Trouble::Abandoned | Trouble::Ended));
    html! {
        <Door<G> has_primary={!trouble.is_some_and(Trouble::is_final) || can_retry}>
            if let Some(trouble) = trouble {
                <TroubleNote<G> {trouble} />
            } else {
                <p class="connecting" role="status">{ text.connecting }</p>
            }
            if can_retry {
                <ButtonRow><Button label={text.try_again} primary=true onclick={on_retry} /></ButtonRow>
            }
        </Door<G>>
    }
}
