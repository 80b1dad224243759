//! A level as a small picture.

use std::rc::Rc;

use yew::prelude::*;

use super::ground::{Walls, view_box};
use crate::engine::Place;
use crate::games::snake::{Kind, Level};
use crate::ui::components::place_class;
use crate::view::snake::line::{dots, line};

#[derive(PartialEq, Properties)]
pub struct SnakeThumbnailProps {
    pub level: Rc<Level>,
    #[prop_or(Place::Neon)]
    pub place: Place,
}

/// Every item is a dot, since at this size its picture could not be made out.
#[component]
pub fn SnakeThumbnail(SnakeThumbnailProps { level, place }: &SnakeThumbnailProps) -> Html {
    let board = &level.board;
    let pieces = |kinds: &[Kind], is_portal: bool| {
        let shown = level
            .pieces
            .iter()
            .filter(|piece| kinds.contains(&piece.kind) && level.is_portal(piece) == is_portal);
        dots(board, shown.map(|piece| piece.cell))
    };
    let paths = [
        ("food", pieces(&[Kind::Food], false)),
        ("portals", pieces(&[Kind::Food], true)),
        ("keys", pieces(&[Kind::Key, Kind::Locked], false)),
        ("poison", pieces(&[Kind::Poison], false)),
        ("exit", dots(board, level.exit)),
        ("body", line(board, level.body.iter().copied())),
    ];
    html! {
        <span class={classes!("thumbnail", place_class(*place))}>
            <svg viewBox={view_box(board)} aria-hidden="true">
                <Walls board={board.clone()} />
                for (name, d) in paths {
                    <path class={format!("drawn-{name}")} {d} />
                }
            </svg>
        </span>
    }
}
