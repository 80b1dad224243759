//! What a puzzle has around its board: the moves against the crown's, and a table for a screen reader.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use super::moves_bar::MovesBar;
use crate::engine::Uncounted;
use crate::games::snake::SnakeGame;
use crate::games::snake::puzzle::Puzzle;
use crate::round::Round;
use crate::ui::components::{Icon, IconKind};
use crate::ui::context::use_display_prefs;
use crate::ui::games::{GameView, Shared};
use crate::view::snake::puzzle_words::rows;

#[derive(PartialEq, Properties)]
pub struct PuzzleSignsProps {
    pub round: Shared<Round<SnakeGame>>,
    pub puzzle: ByAddress<Rc<Puzzle>>,
}

#[component]
pub fn PuzzleSigns(PuzzleSignsProps { round, puzzle }: &PuzzleSignsProps) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let game = round.game();
    let moves = game.body().moves as u32;
    let has_had_help =
        matches!(round.uncounted(), Some(Uncounted::Assisted | Uncounted::TakenOver));
    let is_out_of_reach = |crown| moves > crown || has_had_help;
    html! {
        <>
            <MovesBar level={ByAddress(puzzle.level.clone())} {moves}>
                if let Some(crown) = puzzle.crown {
                    <span class={classes!("crown-moves", is_out_of_reach(crown).then_some("missed"))}>
                        <Icon kind={IconKind::Crown} /><span class="unseen">{ text.crown }</span>{ crown }
                    </span>
                }
            </MovesBar>
            <div class="unseen">
                <table aria-label={text.puzzle}>
                    for row in rows(game, game.is_turned(prefs), text) {
                        <tr>for words in row { <td>{ words }</td> }</tr>
                    }
                </table>
            </div>
        </>
    }
}
