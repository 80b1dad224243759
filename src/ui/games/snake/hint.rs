//! The route that a hint draws.

use yew::prelude::*;

use super::sprite::{cell_style, quarter_turns};
use crate::engine::Direction;
use crate::games::snake::SnakeGame;
use crate::round::Round;
use crate::ui::components::Art;
use crate::ui::games::Shared;
use crate::view::snake::body_shape::position;

#[derive(PartialEq, Properties)]
pub struct HintRouteProps {
    pub round: Shared<Round<SnakeGame>>,
}

/// An arrow on each cell that the route enters, which points the way in.
#[component]
pub fn HintRoute(HintRouteProps { round }: &HintRouteProps) -> Html {
    let states = round.guide().into_iter().flat_map(|guide| guide.states());
    let before = [&**round.game()]
        .into_iter()
        .chain(round.guide().into_iter().flat_map(|guide| guide.states()));
    let steps = before.zip(states).filter_map(|(before, after)| {
        let (board, from) = (before.board(), before.body().head());
        let way = way_between(before, after)?;
        Some((position(board, board.neighbour(from, way)?), way))
    });
    html! {
        <div class="hint-route">
            for (at, way) in steps {
                <i class="item" style={cell_style(at, quarter_turns(way))}><Art name="hint-step" /></i>
            }
        </div>
    }
}

/// `None` for a move that kills.
fn way_between(before: &SnakeGame, after: &SnakeGame) -> Option<Direction> {
    let body = after.body();
    match body.eaten {
        _ if !body.is_alive() => None,
        // A meal may carry the head through a portal, or swap the snake's ends.
        Some(item) => before.board().direction(before.body().head(), item.cell),
        None => Some(body.heading),
    }
}
