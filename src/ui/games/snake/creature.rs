//! The snake as it is seen: still paths for the body, and a gliding sprite at each end.
//!
//! The style sheet moves the sprites, so no script runs between moves.

use std::rc::Rc;

use yew::prelude::*;

use super::arena::seat_class;
use super::ends::{Head, Mood, Tail};
use super::glides::Glides;
use super::ground::view_box;
use super::sprite::cell_style;
use crate::engine::{Direction, Game};
use crate::games::snake::SnakeGame;
use crate::ui::games::game_view::Shared;
use crate::view::snake::body_shape::{BodyShape, FEWEST_SHADES, Link, Stretch};
use crate::view::snake::items::is_hungry;

/// More would make fewer elements, but each move would have more of a long snake painted again.
const STRETCHES_PER_MARKING: usize = 8;
/// Eyelids that were there on every move would add an animation to every frame.
const MOVES_PER_BLINK: usize = 17;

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
    let ending = if body.is_alive() { props.game.outcome().map(|_| "won") } else { Some("lost") };
    let glide = if body.is_fresh { None } else { props.glide };
    let motion = (shape.head.link(), shape.tail.link(), glide.is_some());
    let tail_rank = shape.shades.saturating_sub(2);
    // A short snake fades only part of the way.
    let steps = tail_rank.max(FEWEST_SHADES);
    let facing = props.next_turn.unwrap_or(body.heading);
    let mood = match (body.is_alive(), props.game.outcome()) {
        (false, _) => Mood::Dazed,
        (true, Some(_)) => Mood::Content,
        // The open mouth would hide the cell ahead, for as long as the player thinks.
        (true, None) if props.game.puzzle().is_some() => Mood::Calm,
        (true, None) if is_hungry(&props.game, props.index) => Mood::Hungry,
        (true, None) if body.moves.is_multiple_of(MOVES_PER_BLINK) => Mood::Blinking,
        (true, None) => Mood::Calm,
    };
    let stretches = Rc::<[Stretch]>::from(shape.stretches);
    let class = classes!(
        "creature",
        props.class,
        props.skin.clone(),
        ending,
        props.game.arena().map(|_| seat_class(props.index)),
        body.has_swapped_ends().then_some("swapped"),
    );
    // The oldest portal closes behind the tail.
    let first_closing = shape.portals.len() - if shape.tail.portal.is_some() { 2 } else { 0 };
    html! {
        <div {class} style={format!("--glide:{}ms", glide.unwrap_or(0))}>
            <svg viewBox={view_box(board)} style={format!("--steps:{steps}")}>
                <g class="ranked"><Paths stretches={&stretches} /></g>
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
                    <g class="marking"><Marking stretches={&stretches} /></g>
                }
                // In a match, play goes on around a snake that has died.
                if ending.is_some() && props.game.arena().is_none() {
                    <g class="ranked ripple" style={format!("--shades:{}", shape.shades)}><Paths stretches={&stretches} /></g>
                }
            </svg>
            <Glides<(Link, Link, bool)> moves={body.moves} {motion} sprites=".skull, .throat, .tail" class={classes!("ends", glide.map(|_| "glides"))}>
                <div class="tail-end" style={format!("--steps:{steps};--rank:{tail_rank}")}>
                    <Tail segment={shape.tail} moves={shape.tail_moves} />
                </div>
                <div>
                    for (index, &at) in shape.portals.iter().enumerate() {
                        <i
                            class={classes!("spent-portal", (index >= first_closing).then_some("eaten"))}
                            style={cell_style(at, 0)}
                        />
                    }
                </div>
                <Head segment={shape.head} {facing} {mood} character={props.game.character(props.index)} is_played={props.is_played} />
            </Glides<(Link, Link, bool)>>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StretchesProps {
    stretches: Rc<[Stretch]>,
}

#[component]
fn Paths(StretchesProps { stretches }: &StretchesProps) -> Html {
    html! {
        for Stretch { number, path } in stretches.iter() {
            <path key={*number} d={path.clone()} />
        }
    }
}

/// It has one colour, so several stretches share a path. Its dashes still start anew in each.
#[component]
fn Marking(StretchesProps { stretches }: &StretchesProps) -> Html {
    let group = |stretch: &Stretch| stretch.number / STRETCHES_PER_MARKING;
    html! {
        for joined in stretches.chunk_by(|a, b| group(a) == group(b)) {
            <path key={group(&joined[0])} d={joined.iter().map(|stretch| stretch.path.as_str()).collect::<String>()} />
        }
    }
}
