//! One cell of the grid.

use yew::prelude::*;

use crate::games::snake::Kind;
use crate::route::Named;
use crate::view::snake::cells::{Content, Look};
use crate::view::snake::fixtures::Fixture;

#[derive(PartialEq, Properties)]
pub struct BoxCellProps {
    pub x: usize,
    pub y: usize,
    pub look: Look,
}

#[component]
pub fn BoxCell(&BoxCellProps { x, y, look }: &BoxCellProps) -> Html {
    let content = match look.content {
        Content::Empty => classes!(look.in_cross.then_some("glow")),
        Content::Head(0, heading) => {
            classes!("snake", "head", format!("facing-{}", heading.name()))
        }
        Content::Body(0) => classes!("snake"),
        Content::Head(index, _) => classes!(format!("other snake-{} other-head", index + 1)),
        Content::Body(index) => classes!(format!("other snake-{}", index + 1)),
        Content::Wall => classes!("wall"),
        Content::Crate => classes!("crate"),
        Content::Item(Kind::Locked) => classes!("food", "locked"),
        Content::Item(kind) => classes!(<&str>::from(kind)),
    };
    let floor = look.floor.map(|fixture| match fixture {
        Fixture::Plate { .. } => classes!("plate"),
        Fixture::Gate { is_open, .. } => classes!("gate", is_open.then_some("open")),
        Fixture::Brittle => classes!("brittle"),
        Fixture::Pit => classes!("pit"),
        Fixture::Arrow(way) => classes!("arrow", format!("arrow-{}", way.name())),
    });
    let marks = [(look.fatal, "fatal"), (look.ghost, "ghost"), (look.closing, "closing")];
    let mut class = classes!("box", content, floor);
    class.extend(marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1));
    html! { <div {class} data-x={x.to_string()} data-y={y.to_string()} /> }
}
