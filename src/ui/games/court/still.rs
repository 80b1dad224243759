//! A court as a single SVG.

use glam::DVec2;
use yew::prelude::*;

use crate::engine::Rect;
use crate::games::court::{Ball, End, Paddle};

/// Around the court, for its frame, in court units.
const MARGIN: f64 = 4.0;

#[derive(PartialEq, Properties)]
pub struct StillCourtProps {
    pub size: DVec2,
    pub paddles: Vec<Paddle>,
    pub balls: Vec<Ball>,
    /// What lies under them, in court units.
    pub children: Html,
}

#[component]
pub fn StillCourt(StillCourtProps { size, paddles, balls, children }: &StillCourtProps) -> Html {
    let DVec2 { x: width, y: height } = size + 2.0 * MARGIN;
    html! {
        <svg class="still of-court" viewBox={format!("-{MARGIN} -{MARGIN} {width} {height}")} aria-hidden="true">
            <Block class="lawn" bounds={Rect::around(size / 2.0, *size)} radius={12.0} />
            { children.clone() }
            for paddle in paddles {
                <Block class={if paddle.end == End::Top { "far" } else { "near" }} bounds={paddle.rect()} radius={paddle.size.y / 2.0} />
            }
            for ball in balls {
                <circle cx={ball.centre.x.to_string()} cy={ball.centre.y.to_string()} r={ball.radius.max(8.0).to_string()} />
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct BlockProps {
    pub class: Classes,
    pub bounds: Rect,
    pub radius: f64,
}

/// A rectangle with round corners.
#[component]
pub fn Block(BlockProps { class, bounds, radius }: &BlockProps) -> Html {
    let [x, y] = bounds.min.to_array().map(|number| number.to_string());
    let [width, height] = (bounds.max - bounds.min).to_array().map(|number| number.to_string());
    html! { <rect class={class.clone()} {x} {y} {width} {height} rx={radius.to_string()} /> }
}
