//! The wall. Each cell is a component, so a hit renders one brick again and no other.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::breakout::{Brick, Tuning};
use crate::route::Named;

#[derive(PartialEq, Properties)]
pub struct BricksProps {
    pub cells: Rc<Vec<Option<Brick>>>,
    pub tuning: &'static Tuning,
}

#[component]
pub fn Bricks(BricksProps { cells, tuning }: &BricksProps) -> Html {
    let style = format!("--columns:{};--h:{}", tuning.columns, tuning.cell.y);
    html! {
        <div class="bricks" {style} aria-hidden="true">
            for &brick in cells.iter() {
                <BrickCell {brick} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BrickCellProps {
    pub brick: Option<Brick>,
}

#[component]
pub fn BrickCell(props: &BrickCellProps) -> Html {
    let class = props.brick.map(|brick| {
        format!("brick {} colour-{} hits-{}", brick.kind.name(), brick.colour, brick.hits)
    });
    html! { <div {class} /> }
}
