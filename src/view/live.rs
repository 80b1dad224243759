//! Live play in words.

use crate::engine::{PlayerName, Seat};
use crate::live::{Member, Presence, Trouble};
use crate::text::{Text, fill};

/// For use in a sentence. A player without a name goes by the seat.
pub fn player_name(name: &PlayerName, seat: Seat, text: &Text) -> String {
    if name.is_empty() { text.player_names[seat].into() } else { name.to_string() }
}

pub fn winner_line(name: &str, is_own: bool, text: &Text) -> String {
    if is_own { text.you_win.into() } else { fill(text.name_wins, &[("name", &name)]) }
}

/// `template` with the names in place of its `{name}`, or `None` if there are none.
pub fn about(
    names: impl IntoIterator<Item = String>,
    template: &str,
    text: &Text,
) -> Option<String> {
    let names = Vec::from_iter(names).join(text.list_comma);
    (!names.is_empty()).then(|| fill(template, &[("name", &names)]))
}

/// The small print of a seat in the lobby. The host's is the first.
pub fn member_status(member: &Member, seat: Seat, text: &Text) -> String {
    let delay = fill(text.delay, &[("milliseconds", &member.delay)]);
    let place = if seat == 0 { text.host } else { &delay };
    match member.presence {
        Presence::Away if seat > 0 => text.away.into(),
        Presence::Away => format!("{place} · {}", text.away),
        Presence::Playing => format!("{place} · {}", text.in_a_match),
        Presence::InLobby | Presence::AtResult | Presence::WantsRematch => place.into(),
    }
}

pub fn trouble_line(trouble: Trouble, text: &Text) -> &'static str {
    match trouble {
        Trouble::Unsupported => text.live_unsupported,
        Trouble::NoSettings => text.live_no_settings,
        Trouble::BadSettings => text.live_bad_settings,
        Trouble::TurnedOff => text.live_turned_off,
        Trouble::NoTracker => text.no_tracker,
        Trouble::NoAnswer => text.no_answer,
        Trouble::Abandoned => text.lobby_abandoned,
        Trouble::GuestWithoutRoute => text.no_route_to_guest,
        Trouble::NoRoute => text.no_route_to_host,
        Trouble::Full => text.lobby_full,
        Trouble::Ended => text.lobby_ended,
        Trouble::GuestOfOtherVersion => text.guest_has_other_version,
        Trouble::OtherVersion => text.host_has_other_version,
        Trouble::Mismatch => text.match_mismatch,
        Trouble::Replaced => text.you_were_replaced,
    }
}
