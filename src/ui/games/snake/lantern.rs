//! Fog: darkness with a soft light around the head, and a pool of light around each item that shines.

use yew::prelude::*;

use crate::games::snake::SnakeGame;
use crate::ui::games::Shared;
use crate::view::snake::cells::cross_reach;
use crate::view::snake::geometry::position;

#[derive(PartialEq, Properties)]
pub struct LanternProps {
    pub game: Shared<SnakeGame>,
}

#[component]
pub fn Lantern(LanternProps { game }: &LanternProps) -> Html {
    let (board, body) = (game.board(), game.body());
    let (head, neck) = (position(board, body.head()), position(board, body.cells[1]));
    // Across an edge, through a portal or from the other end, it would sweep over the board.
    let jumps = body.is_fresh || head.manhattan_distance(neck) > 1;
    html! {
        <div class="fog" style={format!("--pools:{}", pools(game))}>
            <div
                class={classes!("lantern", board.wraps.then_some("wraps"), jumps.then_some("jumps"))}
                style={format!("transform:translate({}em,{}em)", head.x, head.y)}
            />
        </div>
    }
}

/// The layers of a CSS mask, in which a cell is 1em: two ellipses for each cross of light.
fn pools(game: &SnakeGame) -> String {
    let (across, down) = cross_reach(game);
    // The list must not be empty, and with a layer of `none` Firefox draws no fog.
    let mut layers = vec!["linear-gradient(transparent 0 0)".to_owned()];
    for item in game.items().iter().filter(|item| item.shines()) {
        let (x, y) = game.board().position(item.cell);
        for (reach_x, reach_y) in [(across + 1, 1), (1, down + 1)] {
            let (left, top) = (x as isize - reach_x, y as isize - reach_y);
            let (width, height) = (2 * reach_x + 1, 2 * reach_y + 1);
            layers.push(format!("var(--pool) {left}em {top}em/{width}em {height}em"));
        }
    }
    layers.join(",")
}
