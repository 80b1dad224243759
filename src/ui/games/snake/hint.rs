//! The route that a hint draws.

use yew::prelude::*;

use super::sprite::{cell_style, quarter_turns};
use crate::games::snake::SnakeGame;
use crate::round::Round;
use crate::ui::components::Art;
use crate::ui::games::Shared;
use crate::view::snake::geometry::position;
use crate::view::snake::route::route;

#[derive(PartialEq, Properties)]
pub struct HintRouteProps {
    pub round: Shared<Round<SnakeGame>>,
}

/// An arrow on each cell that the route enters, which points the way in.
#[component]
pub fn HintRoute(HintRouteProps { round }: &HintRouteProps) -> Html {
    let game = round.game();
    let steps = route(game, round.guide().into_iter().flat_map(|guide| guide.states()));
    html! {
        <div class="hint-route">
            for (cell, way) in steps {
                <i class="item" style={cell_style(position(game.board(), cell), quarter_turns(way))}><Art name="hint-step" /></i>
            }
        </div>
    }
}
