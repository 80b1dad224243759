//! The grid. Rows take their cells by value, so Yew skips every row that a move leaves alone.

use std::rc::Rc;

use yew::prelude::*;

use super::box_cell::BoxCell;
use crate::games::snake::picture::Look;

#[derive(PartialEq, Properties)]
pub struct SnakeProps {
    pub looks: Rc<[Look]>,
    pub width: usize,
    pub walled: bool,
    pub children: Html,
}

#[component]
pub fn Snake(SnakeProps { looks, width, walled, children }: &SnakeProps) -> Html {
    let rows =
        looks.chunks(*width).enumerate().map(|(y, row)| html! { <Row {y} looks={row.to_vec()} /> });
    html! {
        <div class={classes!("grid", walled.then_some("walled"))} aria-hidden="true">
            { for rows }
            { children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    y: usize,
    looks: Vec<Look>,
}

#[component]
fn Row(RowProps { y, looks }: &RowProps) -> Html {
    let cells = looks.iter().enumerate().map(|(x, &look)| html! { <BoxCell {x} y={*y} {look} /> });
    html! { <div class="row">{ for cells }</div> }
}
