//! Who is in a live match, and what each has won.

use yew::prelude::*;

use crate::engine::Seat;
use crate::round::Round;
use crate::text::Text;
use crate::ui::context::use_text;
use crate::ui::games::LiveView;
use crate::view::live::player_name;

/// One seat of a match.
#[derive(Clone, PartialEq)]
pub struct Player {
    pub name: String,
    /// It gives the seat's colour.
    pub class: String,
    pub points: u32,
    /// The computer has taken over from a player.
    pub is_replaced: bool,
}

/// In the order of the seats, with the rivals.
pub fn players_of<G: LiveView>(round: &Round<G>, text: &Text) -> Vec<Player> {
    let (game, seats) = (round.game(), round.seats());
    let player = |seat: Seat| {
        let name = seats.names().get(seat).map(|name| player_name(name, seat, text));
        Player {
            is_replaced: name.is_some() && seats.is_bot(seat),
            name: name.unwrap_or_else(|| {
                G::rival_name(&round.setup().config, seat, text).unwrap_or_default().into()
            }),
            class: G::seat_class(seat, seats.viewer()),
            points: game.points(seat),
        }
    };
    (0..game.seating().seats).map(player).collect()
}

#[derive(PartialEq, Properties)]
pub struct PlayersProps {
    pub players: Vec<Player>,
}

#[component]
pub fn Players(PlayersProps { players }: &PlayersProps) -> Html {
    let text = use_text();
    html! {
        <ul class="players" aria-label={text.players}>
            for Player { name, class, points, is_replaced } in players {
                <li class={class.clone()}>
                    <span>{ name }</span>
                    if *is_replaced {
                        <small>{ text.replaced_by_rival }</small>
                    }
                    <b>{ points }</b>
                </li>
            }
        </ul>
    }
}
