//! One state of Breakout as a single SVG.

use glam::DVec2;
use yew::prelude::*;

use crate::engine::Rect;
use crate::games::breakout::{Breakout, BrickKind, Tuning};
use crate::ui::games::court::{Block, StillCourt};
use crate::ui::games::game_view::StillProps;

/// Between two bricks, in court units.
const GAP: f64 = 3.0;

/// Hidden bricks stay hidden.
#[component]
pub fn BreakoutStill(StillProps { game, .. }: &StillProps<Breakout>) -> Html {
    let game = &game.play;
    let &Tuning { court, cell, columns, .. } = game.tuning;
    let bounds = |index: usize| {
        let place = DVec2::new((index % columns) as f64, (index / columns) as f64);
        Rect::around((place + 0.5) * cell, cell - GAP)
    };
    let balls = Vec::from_iter(game.balls.iter().map(|in_play| in_play.ball));
    html! {
        <StillCourt size={court} paddles={vec![game.paddle]} {balls}>
            for (index, brick) in game.wall.cells().iter().enumerate() {
                if let Some(brick) = brick && brick.kind != BrickKind::Hidden {
                    <Block class={classes!("block", format!("tint-{}", brick.tint()))} bounds={bounds(index)} radius={5.0} />
                }
            }
        </StillCourt>
    }
}
