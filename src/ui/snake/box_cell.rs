//! One cell of the grid.

use yew::prelude::*;

use crate::games::snake::picture::{Content, Look};
use crate::route::Named;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub x: usize,
    pub y: usize,
    pub look: Look,
}

#[component]
pub fn BoxCell(&Props { x, y, look }: &Props) -> Html {
    html! { <div class={class(look)} data-x={x.to_string()} data-y={y.to_string()} /> }
}

fn class(look: Look) -> AttrValue {
    let mut class = match look.content {
        Content::Empty => "box".into(),
        Content::Head(heading) => format!("box snake head facing-{}", heading.name()),
        Content::Body { shade } => format!("box snake shade-{shade}"),
        Content::Wall => "box wall".into(),
        Content::Food => "box food".into(),
        Content::Glow { distance } => format!("box glow glow-{distance}"),
    };
    let marks = [
        (look.joins_right, " joins-right"),
        (look.joins_below, " joins-below"),
        (look.fatal, " fatal"),
        (look.ghost, " ghost"),
    ];
    class.extend(marks.iter().filter(|(on, _)| *on).map(|(_, mark)| *mark));
    class.into()
}
