//! The wall. Each cell is a component, so a hit renders one brick again and no other.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::breakout::{Brick, Tuning};
use crate::route::Named;

#[derive(PartialEq, Properties)]
pub struct BricksProps {
    pub cells: Rc<Vec<Option<Brick>>>,
    pub tuning: &'static Tuning,
    #[prop_or_default]
    pub is_scenery: bool,
}

#[component]
pub fn Bricks(&BricksProps { ref cells, tuning, is_scenery }: &BricksProps) -> Html {
    let style = format!("--columns:{};--h:{}", tuning.columns, tuning.cell.y);
    html! {
        <div class="bricks" {style} aria-hidden="true">
            for &brick in cells.iter() {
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
        format!("{name} {} tint-{} hits-{}", brick.kind.name(), brick.tint(), brick.hits)
    });
    html! { <div {class} /> }
}
