//! A level as a small picture.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::snake::{Board, Cell, Kind, Level};

#[derive(PartialEq, Properties)]
pub struct SnakeThumbnailProps {
    pub level: Rc<Level>,
}

/// Every cell is a dot of one path, which the style sheet gives its shape and colour.
#[component]
pub fn SnakeThumbnail(SnakeThumbnailProps { level }: &SnakeThumbnailProps) -> Html {
    let board = &level.board;
    let pieces = |kinds: &[Kind], is_portal: bool| {
        let shown = level
            .pieces
            .iter()
            .filter(|piece| kinds.contains(&piece.kind) && level.is_portal(piece) == is_portal);
        dots(board, shown.map(|piece| piece.cell))
    };
    let body: Vec<_> = level.body.iter().map(|&cell| point(board, cell)).collect();
    let paths = [
        ("walls", dots(board, (0..board.area()).filter(|&cell| board.is_wall(cell)))),
        ("food", pieces(&[Kind::Food], false)),
        ("portals", pieces(&[Kind::Food], true)),
        ("keys", pieces(&[Kind::Key, Kind::Locked], false)),
        ("poison", pieces(&[Kind::Poison], false)),
        ("exit", dots(board, level.exit)),
        ("body", format!("M{}", body.join(" "))),
    ];
    html! {
        <span class={classes!("thumbnail", (!board.wraps).then_some("walled"))}>
            <svg viewBox={format!("-1 -1 {} {}", board.width + 1, board.height + 1)} aria-hidden="true">
                for (name, d) in paths {
                    <path class={format!("drawn-{name}")} {d} />
                }
            </svg>
        </span>
    }
}

fn dots(board: &Board, cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| format!("M{}h0", point(board, cell))).collect()
}

fn point(board: &Board, cell: Cell) -> String {
    let (x, y) = board.position(cell);
    format!("{x} {y}")
}
