//! The snake as it is seen: still paths for the body, and a gliding sprite at each end.
//!
//! The style sheet moves the sprites, so no script runs between moves.

use glam::IVec2;
use yew::prelude::*;

use super::arena::seat;
use super::glides::{Glides, Motion};
use super::sprite::{cell_style, quarter_turns};
use crate::engine::{Direction, Game};
use crate::games::snake::SnakeGame;
use crate::ui::games::game_view::Shared;
use crate::view::snake::body_shape::{BodyShape, FEWEST_SHADES, Segment, Stretch, unit};

/// More would make fewer elements, but each move would have more of a long snake painted again.
const STRETCHES_PER_MARKING: usize = 8;

#[derive(PartialEq, Properties)]
pub struct CreatureProps {
    pub game: Shared<SnakeGame>,
    /// Which of its snakes.
    #[prop_or_default]
    pub index: usize,
    /// Milliseconds that the last move takes to draw. `None` shows it done.
    pub glide: Option<u32>,
    /// The turn that is waiting for its move. The eyes show it at once.
    #[prop_or_default]
    pub next_turn: Option<Direction>,
    /// It is the one that is being played, and not a ghost or scenery.
    #[prop_or_default]
    pub is_played: bool,
    #[prop_or_default]
    pub class: &'static str,
    /// The class of its skin, if that is not the usual one.
    #[prop_or_default]
    pub skin: Option<AttrValue>,
}

#[component]
pub fn Creature(props: &CreatureProps) -> Html {
    let (board, body) = (props.game.board(), &props.game.bodies()[props.index]);
    let shape = BodyShape::of(board, body);
    let view_box = format!("0 0 {} {}", board.width * 100, board.height * 100);
    let ending = if body.is_alive() { props.game.outcome().map(|_| "won") } else { Some("lost") };
    let glide = props.glide.filter(|_| !body.is_fresh);
    let motion =
        Motion { head: shape.head.link(), tail: shape.tail.link(), glides: glide.is_some() };
    let tail_rank = shape.shades.saturating_sub(2);
    // A short snake fades only part of the way.
    let steps = tail_rank.max(FEWEST_SHADES);
    let facing = props.next_turn.unwrap_or(body.heading);
    let class = classes!(
        "creature",
        props.class,
        props.skin.clone(),
        ending,
        props.game.arena().map(|_| seat(props.index)),
        body.has_swapped_ends().then_some("swapped"),
    );
    // The oldest portal closes behind the tail.
    let first_closing = shape.portals.len() - if shape.tail.portal.is_some() { 2 } else { 0 };
    html! {
        <div {class} style={format!("--glide:{}ms", glide.unwrap_or(0))}>
            <svg viewBox={view_box} style={format!("--steps:{steps}")}>
                <g class="ranked">{ paths(&shape.stretches) }</g>
                <path class="neck" d={shape.neck} />
                <g class="bulges">
                    for bulge in &shape.bulges {
                        <circle
                            cx={bulge.centre.x.to_string()}
                            cy={bulge.centre.y.to_string()}
                            r={(41 - 5 * bulge.depth).to_string()}
                            style={format!("--rank:{}", (bulge.depth - 1) * shape.shades / body.length())}
                        />
                    }
                </g>
                if props.index > 0 || props.skin.is_some() {
                    <g class="marking">{ marking(&shape.stretches) }</g>
                }
                // In a match, play goes on around a snake that has died.
                if ending.is_some() && props.game.arena().is_none() {
                    <g class="ranked ripple" style={format!("--shades:{}", shape.shades)}>{ paths(&shape.stretches) }</g>
                }
            </svg>
            <Glides moves={body.moves} {motion}>
                <div class="tail-end" style={format!("--steps:{steps};--rank:{tail_rank}")}>{ tail(shape.tail, shape.tail_moves) }</div>
                <div>
                    for (index, &at) in shape.portals.iter().enumerate() {
                        <i
                            class={classes!("portal", "spent", (index >= first_closing).then_some("eaten"))}
                            style={cell_style(at, 0)}
                        />
                    }
                </div>
                { head(shape.head, facing, props.is_played) }
            </Glides>
        </div>
    }
}

fn paths(stretches: &[Stretch]) -> Html {
    html! {
        for Stretch { number, path } in stretches {
            <path key={*number} d={path.clone()} />
        }
    }
}

/// It has one colour, so several stretches share a path. Its dashes still start anew in each.
fn marking(stretches: &[Stretch]) -> Html {
    let group = |stretch: &Stretch| stretch.number / STRETCHES_PER_MARKING;
    html! {
        for joined in stretches.chunk_by(|a, b| group(a) == group(b)) {
            <path key={group(&joined[0])} d={joined.iter().map(|stretch| stretch.path.as_str()).collect::<String>()} />
        }
    }
}

/// One head arrives, and another leaves at each edge or portal on its way.
fn head(head: Segment, facing: Direction, is_played: bool) -> Html {
    let face = format!("rotate:{}deg", 90 * (quarter_turns(facing) - quarter_turns(head.entry)));
    let sprite = |class: &'static str, to: IVec2, name: Option<&'static str>| {
        html! {
            <div {class} style={cell_style(to - unit(head.entry), quarter_turns(head.entry))}>
                <i class="throat" />
                <i class="skull" data-sprite={name}><i class="face" style={face.clone()} /></i>
            </div>
        }
    };
    let is_portal = head.portal.is_some();
    html! {
        <>
            for twin in head.twins() {
                { sprite(if is_portal { "front sinks" } else { "front" }, twin, None) }
            }
            { sprite(if is_portal { "front rises" } else { "front" }, head.at, is_played.then_some("head")) }
        </>
    }
}

/// The tip trails into the cell behind, so it too is doubled where the body is cut.
fn tail(tail: Segment, moves: bool) -> Html {
    let sprite = |class: &'static str, at: IVec2, direction: Direction| {
        let is_mirrored = class == "rear bends" && !tail.is_clockwise();
        let style = cell_style(at, quarter_turns(direction));
        html! {
            <div {class} style={if is_mirrored { style + " scaleY(-1)" } else { style }}>
                <i class="joint" />
                <i class="last-cell"><i class="tail"><i class="stump" /><i class="tip" /></i></i>
            </div>
        }
    };
    let (class, direction) = match tail.portal {
        _ if !moves => ("rear rests", tail.exit),
        Some(_) => ("rear rises", tail.exit),
        None if tail.is_corner() => ("rear bends", tail.entry),
        None => ("rear", tail.entry),
    };
    let twin_class = if tail.portal.is_some() { "rear sinks" } else { class };
    html! {
        <>
            for twin in tail.twins().filter(|_| moves) {
                { sprite(twin_class, twin, tail.entry) }
            }
            { sprite(class, tail.at, direction) }
        </>
    }
}
