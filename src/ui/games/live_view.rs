//! What a game provides so that `LiveScreen` can show it.

use yew::prelude::*;

use super::{GameView, MenuProps};
use crate::engine::Seat;
use crate::live::{LiveGame, LiveGameId};
use crate::text::Text;
use crate::ui::components::Picture;

pub trait LiveView: GameView + LiveGame {
    const LIVE_ID: LiveGameId;
    const PICTURE: Picture;

    /// The rows of options that the host chooses from.
    type LobbyRows: BaseComponent<Properties = MenuProps<Self::Config>>;

    fn live_name(text: &Text) -> &'static str;
    /// The bouts or the points that a seat has won.
    fn points(&self, seat: Seat) -> u32;
    /// The class that gives a seat's colour, on the screen of the player in `own_seat`.
    fn seat_class(seat: Seat, own_seat: Seat) -> String;

    /// The name of a seat that the computer has from the start.
    fn rival_name(_config: &Self::Config, _seat: Seat, _text: &Text) -> Option<&'static str> {
        None
    }
}
