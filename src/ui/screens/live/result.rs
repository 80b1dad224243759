//! What can be done at the end of a live match.

use by_address::ByAddress;
use yew::prelude::*;

use crate::live::{Command, DeviceId, Presence, Rematch, RoomView, Trouble};
use crate::platform::location;
use crate::round::Round;
use crate::route::{ReplayMode, Route};
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, HiddenLink, LinkField, SaveReplayButton};
use crate::ui::context::{use_back, use_text};
use crate::ui::games::{LiveView, Shared};
use crate::ui::hooks::{Message, use_input_guard, use_primary_focus, use_share};
use crate::view::links::{LinkFit, SharedRound};
use crate::view::live::{about, player_name, trouble_line};

#[derive(PartialEq, Properties)]
pub struct LiveResultProps<G: LiveView> {
    pub round: Shared<Round<G>>,
    pub room: RoomView<G>,
    pub send: Callback<Command<G>>,
    pub on_leave: Callback<()>,
}

#[component]
pub fn LiveResult<G: LiveView>(
    LiveResultProps { round, room, send, on_leave }: &LiveResultProps<G>,
) -> Html {
    let text = use_text();
    let share = use_share();
    let has_lobby = !room.trouble.is_some_and(Trouble::is_final);
    let (way_out, on_close) = if has_lobby {
        (text.lobby, send.reform(|()| Command::CloseResult))
    } else {
        (text.back, on_leave.clone())
    };
    use_back(on_close.clone());
    let rematch = room.lobby.as_ref().map(|lobby| lobby.rematch());
    // The host's troubles are with newcomers.
    let trouble = room.trouble.filter(|_| room.device != DeviceId::HOST);
    let members = room.lobby.as_ref().map_or(&[][..], |lobby| &lobby.members);
    let can_rematch =
        matches!(rematch, Some(Rematch::Awaits(_) | Rematch::Agreed)) && trouble.is_none();
    let takes_input = use_input_guard();
    use_primary_focus((takes_input, can_rematch));

    let others = members.iter().enumerate().filter(|(_, member)| member.device != room.device);
    let named = others.map(|(seat, member)| (player_name(&member.name, seat, text), member));
    let news = match (trouble, rematch) {
        (Some(trouble), _) => Some(trouble_line(trouble, text).into()),
        (_, None | Some(Rematch::Off)) => {
            let in_lobby = named.filter(|(_, member)| member.presence == Presence::InLobby);
            about(in_lobby.map(|(name, _)| name), text.in_the_lobby, text)
                .or(Some(text.others_have_left.into()))
        }
        (_, Some(Rematch::Awaits(devices))) if room.wants_rematch => {
            let awaited = named.filter(|(_, member)| devices.contains(&member.device));
            about(awaited.map(|(name, _)| name), text.waiting_for, text)
        }
        _ => {
            let keen = named.filter(|(_, member)| member.presence == Presence::WantsRematch);
            about(keen.map(|(name, _)| name), text.ready_for_rematch, text)
        }
    };

    let shared = use_memo((), |()| {
        SharedRound::new(&round.replay(), round.game().standing().pack(), location::site())
    });
    let links = use_memo((), |()| shared.as_replay());
    let message = Message::new(
        fill(text.live_replay_caption, &[("game", &G::live_name(text))]),
        links.main.clone(),
        text,
    );
    // Another screen in this tab would give up the seat.
    let watched = shared.clone();
    let on_watch = move |_| {
        location::open_in_new_tab(&location::link(&Route::Recorded(
            ReplayMode::Replay,
            watched.code.clone(),
        )))
    };
    html! {
        <div class="live-result" inert={!takes_input}>
            <p class="quiet" role="status">{ news }</p>
            <ButtonRow>
                if can_rematch {
                    <Button label={text.rematch} shortcut="R" primary=true disabled={room.wants_rematch} onclick={send.reform(|_| Command::Rematch)} />
                }
                <Button label={way_out} primary={!can_rematch} onclick={on_close.reform(|_| ())} />
            </ButtonRow>
            <ButtonRow class="links">
                <Button label={text.watch} onclick={on_watch} />
                if links.fit != LinkFit::SeedOnly {
                    <Button label={text.share} onclick={share.send.reform(move |_| message.clone())} />
                }
                if links.fit != LinkFit::Anywhere {
                    <SaveReplayButton game={G::ID} shared={ByAddress(shared)} />
                }
            </ButtonRow>
            <HiddenLink marker="data-share-link" link={links.main.clone()} label={text.link} />
            <LinkField link={share.uncopied} />
        </div>
    }
}
