//! Pong in a lobby.

use super::menu::PongOptionRows;
use crate::engine::{Place, Seat};
use crate::games::pong::Pong;
use crate::live::LiveGameId;
use crate::text::Text;
use crate::ui::components::Picture;
use crate::ui::games::LiveView;

impl LiveView for Pong {
    const LIVE_ID: LiveGameId = LiveGameId::Pong;
    const PICTURE: Picture = Picture("card-pong-versus", Place::Neon);

    type LobbyRows = PongOptionRows;

    fn live_name(text: &Text) -> &'static str {
        text.pong
    }

    fn points(&self, seat: Seat) -> u32 {
        self.points[seat]
    }

    fn seat_class(seat: Seat, own_seat: Seat) -> String {
        if seat == own_seat { "bottom" } else { "top" }.into()
    }
}
