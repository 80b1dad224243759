//! A puzzle in words: what the solver advises, and the board for a player who cannot see it.
//!
//! Directions, rows and columns are named as they are on the screen, where the board may be `turned`.

use strum::VariantArray;

use super::fixtures::Fixture;
use super::items::ItemLook;
use crate::engine::Direction;
use crate::games::snake::{Cell, SnakeGame};
use crate::round::Advice;
use crate::text::{Text, fill};
use crate::view::labels::direction_name;

pub fn advice_line(advice: Advice, turned: bool, text: &Text) -> String {
    match advice {
        Advice::Wanted => text.searching.into(),
        Advice::Go { undo: 0, way } => text.go_that_way[way.on_screen(turned) as usize].into(),
        Advice::Go { undo: 1, .. } => text.undo_one.into(),
        Advice::Go { undo, .. } => fill(text.undo_several, &[("count", &undo)]),
        Advice::NoSolution => text.puzzle_has_no_solution.into(),
        Advice::TooLarge => text.too_large_for_hint.into(),
    }
}

/// Where the head is, and what is on each side of it.
pub fn around_the_head(game: &SnakeGame, turned: bool, text: &Text) -> String {
    let (board, head) = (game.board(), game.body().head());
    let (x, y) = board.position(head);
    let (column, row) = if turned { (board.height - y, x + 1) } else { (x + 1, y + 1) };
    let words = |cell| cell_words(game, cell, turned, text);
    let mut sentences =
        vec![fill(text.cell_at, &[("x", &column), ("y", &row), ("tile", &words(head))])];
    for &shown in Direction::VARIANTS {
        let thing = board.neighbour(head, shown.on_board(turned)).map_or(text.wall.into(), words);
        let direction = direction_name(shown, text);
        sentences.push(fill(text.beside_head, &[("direction", &direction), ("thing", &thing)]));
    }
    sentences.join(" ")
}

/// Every cell, row by row.
pub fn rows(game: &SnakeGame, turned: bool, text: &Text) -> Vec<Vec<String>> {
    let board = game.board();
    let (across, down) =
        if turned { (board.height, board.width) } else { (board.width, board.height) };
    let cell = |x, y| if turned { board.cell(y, across - 1 - x) } else { board.cell(x, y) };
    let row = |y| (0..across).map(|x| cell_words(game, cell(x, y), turned, text)).collect();
    (0..down).map(row).collect()
}

/// What is on a cell, from the top down.
fn cell_words(game: &SnakeGame, cell: Cell, turned: bool, text: &Text) -> String {
    let (body, state) = (game.body(), game.puzzle());
    let numbered = |name: &str, pair: usize| format!("{name} {}", pair + 1);
    let standing = match cell {
        _ if game.board().is_wall(cell) => Some(text.wall),
        _ if cell == body.head() => Some(text.head),
        _ if cell == body.tail() => Some(text.tail),
        _ if body.cells.contains(&cell) => Some(text.thing_body),
        _ => state.is_some_and(|state| state.position.has_crate(cell)).then_some(text.crate_name),
    };
    let item = game.item_at(cell).map(|item| match ItemLook::of(game, item) {
        ItemLook::Portal { pair, .. } => numbered(text.portal, pair),
        ItemLook::Key { pair } => numbered(text.key, pair),
        ItemLook::Lock { pair } => numbered(text.lock, pair),
        ItemLook::Flag => text.flag.into(),
        _ => text.foods.into(),
    });
    let flag = (game.closed_exit() == Some(cell)).then(|| text.closed_flag.into());
    let floor = state.and_then(|state| Fixture::under(state, cell)).map(|fixture| match fixture {
        Fixture::Plate { pair, .. } => numbered(text.plate, pair),
        Fixture::Gate { pair, is_open: true } => numbered(text.open_gate, pair),
        Fixture::Gate { pair, is_open: false } => numbered(text.closed_gate, pair),
        Fixture::Brittle => text.brittle.into(),
        Fixture::Pit => text.pit.into(),
        Fixture::Arrow(way) => {
            format!("{} {}", text.arrow, direction_name(way.on_screen(turned), text))
        }
    });
    let words =
        Vec::from_iter([standing.map(String::from), item, flag, floor].into_iter().flatten());
    if words.is_empty() { text.empty.into() } else { words.join(text.list_comma) }
}
