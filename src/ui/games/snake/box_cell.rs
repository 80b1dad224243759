//! One cell of the grid.

use yew::prelude::*;

use crate::games::snake::picture::{Content, Look};
use crate::route::Named;

#[derive(PartialEq, Properties)]
pub struct BoxCellProps {
    pub x: usize,
    pub y: usize,
    pub look: Look,
}

#[component]
pub fn BoxCell(&BoxCellProps { x, y, look }: &BoxCellProps) -> Html {
    let content = match look.content {
        Content::Empty => classes!(),
        Content::Head(heading) => classes!("snake", "head", format!("facing-{}", heading.name())),
        Content::Body { shade } => classes!("snake", format!("shade-{shade}")),
        Content::Wall => classes!("wall"),
        Content::Food => classes!("food"),
        Content::Glow { distance } => classes!("glow", format!("glow-{distance}")),
    };
    let class = classes!(
        "box",
        content,
        look.joins_right.then_some("joins-right"),
        look.joins_below.then_some("joins-below"),
        look.fatal.then_some("fatal"),
        look.ghost.then_some("ghost"),
    );
    html! { <div {class} data-x={x.to_string()} data-y={y.to_string()} /> }
}
