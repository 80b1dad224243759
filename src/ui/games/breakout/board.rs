//! What is on Breakout's court, in any mode.

use yew::prelude::*;

use super::level_board::{LevelBoard, LevelScenery};
use super::run::{RunBoard, RunScenery};
use crate::games::breakout::{Breakout, Play};
use crate::ui::games::game_view::BoardProps;

#[component]
pub fn BreakoutBoard(
    &BoardProps { ref round, step_fraction, place }: &BoardProps<Breakout>,
) -> Html {
    let round = round.clone();
    match round.game().play {
        Play::Levels(_) => html! { <LevelBoard {round} {step_fraction} {place} /> },
        Play::Run(_) => html! { <RunBoard {round} {step_fraction} {place} /> },
    }
}

#[component]
pub fn BreakoutScenery(
    &BoardProps { ref round, step_fraction, place }: &BoardProps<Breakout>,
) -> Html {
    let round = round.clone();
    match round.game().play {
        Play::Levels(_) => html! { <LevelScenery {round} {step_fraction} {place} /> },
        Play::Run(_) => html! { <RunScenery {round} {step_fraction} {place} /> },
    }
}
