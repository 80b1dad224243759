//! A level as a small picture.

use std::collections::BTreeMap;

use yew::prelude::*;

use crate::games::breakout::levels::{COLUMNS, Level};
use crate::games::breakout::{Brick, BrickKind};

#[derive(PartialEq, Properties)]
pub struct BreakoutThumbnailProps {
    pub level: Level,
}

/// One path for each tint, with a dash for each brick. Hidden bricks stay hidden.
#[component]
pub fn BreakoutThumbnail(BreakoutThumbnailProps { level }: &BreakoutThumbnailProps) -> Html {
    let mut paths: BTreeMap<&str, String> = BTreeMap::new();
    for (cell, brick) in level.cells().enumerate() {
        let Some(tint) = brick.filter(|brick| brick.kind != BrickKind::Hidden).map(Brick::tint)
        else {
            continue;
        };
        let dash = format!("M{} {}h18", cell % COLUMNS * 20, cell / COLUMNS * 10);
        paths.entry(tint).or_default().push_str(&dash);
    }
    html! {
        <span class="thumbnail of-bricks">
            <svg viewBox="-6 -12 290 194" aria-hidden="true">
                for (tint, d) in paths {
                    <path class={format!("tint-{tint}")} {d} />
                }
            </svg>
        </span>
    }
}
