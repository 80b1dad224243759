//! Whether the puzzle that is being drawn can be solved.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::snake::puzzle::{Finding, Puzzle, Search};
use crate::text::fill;
use crate::ui::components::{Icon, IconKind};
use crate::ui::context::use_text;
use crate::ui::hooks::use_search;

#[derive(PartialEq, Properties)]
pub struct PuzzleCheckProps {
    pub puzzle: Rc<Puzzle>,
}

#[component]
pub fn PuzzleCheck(PuzzleCheckProps { puzzle }: &PuzzleCheckProps) -> Html {
    let text = use_text();
    let finding = use_search(puzzle.clone(), |puzzle| Search::from_start(puzzle.clone()));
    let (check, icon, words) = match finding {
        None => ("checking", IconKind::Unfinished, text.checking_puzzle.into()),
        Some(Finding::Solved { moves, .. }) => {
            let line = if moves.len() == 1 { text.solvable_in_one } else { text.solvable_in };
            ("solvable", IconKind::Check, fill(line, &[("count", &moves.len())]))
        }
        Some(Finding::NoSolution) => ("unsolvable", IconKind::Close, text.no_solution.into()),
        Some(Finding::TooLarge) => ("too-large", IconKind::More, text.too_large_to_check.into()),
    };
    html! { <p class="puzzle-check" data-check={check} role="status"><Icon kind={icon} />{ words }</p> }
}
