//! The sprites at the two ends of a snake. Where an end crosses an edge or a portal, it is drawn on
//! both sides.

use glam::IVec2;
use yew::prelude::*;

use super::rivals::gear;
use super::sprite::{cell_style, quarter_turns};
use crate::engine::Direction;
use crate::games::snake::Character;
use crate::ui::components::Art;
use crate::view::snake::body_shape::Segment;
use crate::view::snake::geometry::unit;

/// What the face shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    Blinking,
    Hungry,
    Content,
    Dazed,
}

#[derive(PartialEq, Properties)]
pub struct HeadProps {
    pub segment: Segment,
    pub facing: Direction,
    pub mood: Mood,
    pub character: Option<Character>,
    pub is_played: bool,
}

#[component]
pub fn Head(&HeadProps { segment: head, facing, mood, character, is_played }: &HeadProps) -> Html {
    let degrees = 90 * (quarter_turns(facing) - quarter_turns(head.entry));
    let (leaving, arriving) =
        if head.portal.is_some() { ("front sinks", "front rises") } else { ("front", "front") };
    let style = |to: IVec2| cell_style(to - unit(head.entry), quarter_turns(head.entry));
    html! {
        <>
            for twin in head.twins() {
                <div class={leaving} style={style(twin)}>
                    <i class="throat" />
                    <i class="skull"><Face {degrees} {mood} {character} /></i>
                </div>
            }
            <div class={arriving} style={style(head.at)}>
                <i class="throat" />
                <i class="skull" data-sprite={is_played.then_some("head")}><Face {degrees} {mood} {character} /></i>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FaceProps {
    /// How far it is turned from the way that the head glides.
    degrees: i32,
    mood: Mood,
    character: Option<Character>,
}

#[component]
fn Face(&FaceProps { degrees, mood, character }: &FaceProps) -> Html {
    let (mouth, eyes) = match mood {
        Mood::Calm | Mood::Blinking => ("mouth-shut", "eyes-open"),
        Mood::Hungry => ("mouth-open", "eyes-open"),
        Mood::Content => ("mouth-shut", "eyes-shut"),
        Mood::Dazed => ("mouth-shut", "eyes-dazed"),
    };
    html! {
        <i class="face" style={format!("rotate:{degrees}deg")}>
            <Art name={mouth} class={mouth} />
            <Art name={eyes} />
            if mood == Mood::Blinking {
                <Art name="eyes-shut" class="blink" />
            }
            if let Some(character) = character {
                <Art name={gear(character)} />
            }
        </i>
    }
}

#[derive(PartialEq, Properties)]
pub struct TailProps {
    pub segment: Segment,
    pub moves: bool,
}

#[component]
pub fn Tail(&TailProps { segment: tail, moves }: &TailProps) -> Html {
    let (class, direction) = match tail.portal {
        _ if !moves => ("rear rests", tail.exit),
        Some(_) => ("rear rises", tail.exit),
        None if tail.is_corner() => ("rear bends", tail.entry),
        None => ("rear", tail.entry),
    };
    let is_mirrored = class == "rear bends" && !tail.is_clockwise();
    let twin_class = if tail.portal.is_some() { "rear sinks" } else { class };
    html! {
        <>
            if moves {
                for twin in tail.twins() {
                    <TailSprite class={twin_class} at={twin} direction={tail.entry} {is_mirrored} />
                }
            }
            <TailSprite {class} at={tail.at} {direction} {is_mirrored} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TailSpriteProps {
    class: &'static str,
    at: IVec2,
    direction: Direction,
    is_mirrored: bool,
}

#[component]
fn TailSprite(&TailSpriteProps { class, at, direction, is_mirrored }: &TailSpriteProps) -> Html {
    let style = cell_style(at, quarter_turns(direction));
    html! {
        <div {class} style={if is_mirrored { style + " scaleY(-1)" } else { style }}>
            <i class="joint" />
            <i class="last-cell"><i class="tail"><i class="stump" /><i class="tip" /></i></i>
        </div>
    }
}
