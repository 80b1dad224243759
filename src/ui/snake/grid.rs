//! The grid. Rows take their cells by value, so Yew skips every row that a move leaves alone.

use std::rc::Rc;

use yew::prelude::*;

use super::box_cell::BoxCell;
use crate::games::snake::picture::Look;

const STRETCH: usize = 6;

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
    let stretches = looks.chunks(STRETCH).enumerate().map(|(index, chunk)| {
        let looks = std::array::from_fn(|x| chunk.get(x).copied());
        html! { <Stretch x={index * STRETCH} y={*y} {looks} /> }
    });
    html! { <div class="row">{ for stretches }</div> }
}

#[derive(PartialEq, Properties)]
struct StretchProps {
    x: usize,
    y: usize,
    looks: [Option<Look>; STRETCH],
}

/// A long snake changes one cell in most rows on each move. This lets Yew skip the rest of them.
#[component]
fn Stretch(&StretchProps { x, y, looks }: &StretchProps) -> Html {
    (x..)
        .zip(looks.into_iter().flatten())
        .map(|(x, look)| html! { <BoxCell {x} {y} {look} /> })
        .collect()
}
