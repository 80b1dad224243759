//! One state of Breakout as a single SVG.

use yew::prelude::*;

use super::run::RunStill;
use crate::engine::Rect;
use crate::games::breakout::{Breakout, BrickKind, Play};
use crate::ui::games::court::{Block, StillCourt};
use crate::ui::games::game_view::StillProps;

/// Between two bricks, in court units.
const GAP: f64 = 3.0;

/// Hidden bricks stay hidden.
#[component]
pub fn BreakoutStill(StillProps { game, .. }: &StillProps<Breakout>) -> Html {
    let (wall, balls) = match &game.play {
        Play::Levels(play) => {
            (&play.wall, Vec::from_iter(play.balls.iter().map(|in_play| in_play.ball)))
        }
        Play::Run(run) => (&run.wall, Vec::from_iter(run.balls.iter().map(|flying| flying.ball))),
    };
    let bounds = |cell| Rect::around(wall.centre(cell), wall.layout.cell - GAP);
    html! {
        <StillCourt size={game.court()} paddles={vec![*game.paddle()]} {balls}>
            if let Some(run) = game.run() {
                <RunStill run={run.clone()} />
            }
            for (cell, brick) in wall.bricks().filter(|(_, brick)| !matches!(brick.kind, BrickKind::Hidden | BrickKind::Eye)) {
                <Block class={classes!("block", format!("tint-{}", brick.tint()))} bounds={bounds(cell)} radius={5.0} />
            }
        </StillCourt>
    }
}
