//! The wall. Each cell is a component, so a hit renders one brick again and no other.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::breakout::{Brick, Table};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cells: Rc<Vec<Option<Brick>>>,
    pub table: &'static Table,
}

#[component]
pub fn Bricks(Props { cells, table }: &Props) -> Html {
    let style = format!("--columns:{};--h:{}", table.columns, table.cell.y as i32);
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
fn BrickCell(CellProps { brick }: &CellProps) -> Html {
    html! { <div class={brick.map(|brick| format!("brick colour-{}", brick.colour))} /> }
}
