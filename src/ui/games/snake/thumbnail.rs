//! A level as a small picture.

use yew::prelude::*;

use crate::games::snake::{Cell, Kind, Level};

/// Every cell is a dot of one path, which the style sheet gives its shape and colour.
pub fn thumbnail(level: &Level) -> Html {
    let board = &level.board;
    let point = |cell: Cell| {
        let (x, y) = board.position(cell);
        format!("{x} {y}")
    };
    let dots = |is_shown: &dyn Fn(Cell) -> bool| -> String {
        (0..board.area())
            .filter(|&cell| is_shown(cell))
            .map(|cell| format!("M{}h0", point(cell)))
            .collect()
    };
    let pieces = |kinds: &[Kind], is_pair: bool| {
        dots(&|cell| {
            let mut pieces = level.pieces.iter();
            pieces.any(|piece| {
                piece.cell == cell
                    && kinds.contains(&piece.kind)
                    && level.is_portal(piece) == is_pair
            })
        })
    };
    let body: Vec<_> = level.body.iter().map(|&cell| point(cell)).collect();
    let paths = [
        ("walls", dots(&|cell| board.is_wall(cell))),
        ("food", pieces(&[Kind::Food], false)),
        ("portals", pieces(&[Kind::Food], true)),
        ("keys", pieces(&[Kind::Key, Kind::Locked], false)),
        ("poison", pieces(&[Kind::Poison], false)),
        ("exit", dots(&|cell| level.exit == Some(cell))),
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
