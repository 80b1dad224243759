//! The search that a puzzle's Hint sets off, and the arrow that it draws.

use yew::prelude::*;

use super::sprite::{cell_style, quarter_turns};
use crate::games::snake::SnakeGame;
use crate::games::snake::puzzle::{Finding, PuzzleState, Search};
use crate::round::{Action, Advice, Round};
use crate::ui::components::Art;
use crate::ui::context::use_dispatcher;
use crate::ui::games::Shared;
use crate::ui::hooks::use_search;
use crate::view::snake::geometry::position;

#[derive(PartialEq, Properties)]
pub struct AdviceProps {
    pub round: Shared<Round<SnakeGame>>,
    pub state: PuzzleState,
}

#[component]
pub fn AdviceOnBoard(AdviceProps { round, state }: &AdviceProps) -> Html {
    let (board, head) = (round.game().board(), round.game().body().head());
    html! {
        if round.advice() == Some(Advice::Wanted) {
            <AdviceSearch round={round.clone()} state={state.clone()} />
        } else if let Some(Advice::Go { undo: 0, way }) = round.advice() {
            if let Some(cell) = board.neighbour(head, way) {
                <i class="item advised" style={cell_style(position(board, cell), quarter_turns(way))}><Art name="hint-step" /></i>
            }
        }
    }
}

/// Shows nothing. It searches for as long as it is mounted, and then tells the round.
#[component]
fn AdviceSearch(AdviceProps { round, state }: &AdviceProps) -> Html {
    let send = use_dispatcher().send;
    let round = round.clone();
    let finding = use_search(state.clone(), move |state| {
        let games = round.last_states(round.steps());
        let route = games.iter().filter_map(|game| Some(game.puzzle()?.position.clone()));
        Search::along(state.puzzle.clone(), route.collect())
    });
    use_effect_with(finding, move |finding| {
        let advice = finding.as_ref().and_then(|finding| match *finding {
            Finding::Solved { undo, ref moves } => Some(Advice::Go { undo, way: *moves.first()? }),
            Finding::NoSolution => Some(Advice::NoSolution),
            Finding::TooLarge => Some(Advice::TooLarge),
        });
        if let Some(advice) = advice {
            send.emit(Action::Advise(advice));
        }
    });
    Html::default()
}
