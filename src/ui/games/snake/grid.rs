//! The grid. Rows take their cells by value, so Yew skips every row that a move leaves alone.

use std::rc::Rc;

use yew::prelude::*;

use super::box_cell::BoxCell;
use crate::games::snake::picture::Look;

const CELLS_PER_GROUP: usize = 6;

#[derive(PartialEq, Properties)]
pub struct SnakeProps {
    /// What each cell shows, row by row.
    pub looks: Rc<[Look]>,
    pub width: usize,
    /// The edges are deadly.
    pub walled: bool,
    /// What is drawn over the cells.
    #[prop_or_default]
    pub children: Html,
}

/// The snake and its food, as a grid of box cells.
#[component]
pub fn Snake(props: &SnakeProps) -> Html {
    html! {
        <div class={classes!("grid", props.walled.then_some("walled"))} aria-hidden="true">
            for (y, row) in props.looks.chunks(props.width).enumerate() {
                <Row {y} looks={row.to_vec()} />
            }
            { props.children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    y: usize,
    looks: Vec<Look>,
}

#[component]
fn Row(props: &RowProps) -> Html {
    html! {
        <div class="row">
            for (index, group) in props.looks.chunks(CELLS_PER_GROUP).enumerate() {
                <CellGroup first_x={index * CELLS_PER_GROUP} y={props.y} looks={group.to_vec()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CellGroupProps {
    first_x: usize,
    y: usize,
    looks: Vec<Look>,
}

/// A long snake changes one cell in most rows on each move. Groups let Yew skip the other cells.
#[component]
fn CellGroup(props: &CellGroupProps) -> Html {
    html! {
        for (x, &look) in (props.first_x..).zip(&props.looks) {
            <BoxCell {x} y={props.y} {look} />
        }
    }
}
