//! The wall. Each cell is a component, so a hit renders one brick again and no other.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::breakout::{Brick, Tuning};
use crate::route::Named;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cells: Rc<Vec<Option<Brick>>>,
    pub tuning: &'static Tuning,
}

#[component]
pub fn Bricks(Props { cells, tuning }: &Props) -> Html {
    let style = format!("--columns:{};--h:{}", tuning.columns, tuning.cell.y as i32);
    html! {
        <div class="bricks" {style} aria-hidden="true">
            { for cells.iter().map(|&brick| html! { <BrickCell {brick} /> }) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CellProps {
    brick: Option<Brick>,
}

#[component]
fn BrickCell(props: &CellProps) -> Html {
    brick(props.brick)
}

pub fn brick(brick: Option<Brick>) -> Html {
    let class = brick.map(|brick| {
        format!("brick {} colour-{} hits-{}", brick.kind.name(), brick.colour, brick.hits)
    });
    html! { <div {class} /> }
}
