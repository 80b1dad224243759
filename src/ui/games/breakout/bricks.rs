//! The wall. Rows and cells take their bricks by value, so a hit renders one brick again and no other.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::breakout::{Brick, BrickKind, Layout};
use crate::route::Named;
use crate::text::Text;

#[derive(PartialEq, Properties)]
pub struct BricksProps {
    pub cells: Rc<Vec<Option<Brick>>>,
    pub layout: Layout,
    #[prop_or_default]
    pub is_scenery: bool,
}

#[component]
pub fn Bricks(&BricksProps { ref cells, layout, is_scenery }: &BricksProps) -> Html {
    let style = format!("--h:{}", layout.cell.y);
    html! {
        <div class="bricks" {style} aria-hidden="true">
            for row in cells.chunks(layout.columns) {
                <BrickRow bricks={row.to_vec()} {is_scenery} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct BrickRowProps {
    bricks: Vec<Option<Brick>>,
    is_scenery: bool,
}

#[component]
fn BrickRow(&BrickRowProps { ref bricks, is_scenery }: &BrickRowProps) -> Html {
    html! {
        <div class="brick-row">
            for &brick in bricks {
                <BrickCell {brick} {is_scenery} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BrickCellProps {
    pub brick: Option<Brick>,
    /// It is behind a title, and must not have the stable class.
    #[prop_or_default]
    pub is_scenery: bool,
}

#[component]
pub fn BrickCell(props: &BrickCellProps) -> Html {
    let class = props.brick.map(|brick| {
        let name = if props.is_scenery { "slab" } else { "brick" };
        let fire = if brick.is_burning { " burning" } else { "" };
        format!("{name} {} tint-{} hits-{}{fire}", brick.kind.name(), brick.tint(), brick.hits)
    });
    html! { <div {class} /> }
}

/// What this kind of brick does, in a few words.
pub fn meaning(kind: BrickKind, text: &Text) -> &'static str {
    match kind {
        BrickKind::Plain => text.brick_plain,
        BrickKind::Tough => text.brick_tough,
        BrickKind::Hidden => text.brick_hidden,
        BrickKind::Healing => text.brick_healing,
        BrickKind::Explosive => text.brick_explosive,
        BrickKind::Growing => text.brick_growing,
        BrickKind::Steel => text.brick_steel,
        BrickKind::Chaotic => text.brick_chaotic,
        BrickKind::Solid => text.brick_solid,
        BrickKind::Eye => text.owl_hint,
    }
}
