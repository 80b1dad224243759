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
        Content::Body => classes!("snake"),
        Content::Wall => classes!("wall"),
        Content::Food => classes!("food"),
        Content::Glow => classes!("glow"),
    };
    let class =
        classes!("box", content, look.fatal.then_some("fatal"), look.ghost.then_some("ghost"),);
    html! { <div {class} data-x={x.to_string()} data-y={y.to_string()} /> }
}
