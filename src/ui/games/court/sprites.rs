//! What moves on a court.

use std::iter::successors;

use glam::DVec2;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::sprite::{Sprite, SpriteLook};
use super::{CourtFloor, SpriteFace};
use crate::engine::Place;

#[derive(PartialEq, Properties)]
pub struct SpritesProps {
    /// From the bottom of the pile to its top.
    pub sprites: Vec<Sprite>,
    pub court: DVec2,
    /// From the earlier step to the later. `None` while nothing moves.
    pub step_fraction: Option<f64>,
}

/// Yew renders what the sprites look like, which seldom changes. An effect then sets their transforms
/// one by one, which costs the browser less than new `style` attributes would.
#[component]
pub fn Sprites(&SpritesProps { ref sprites, court, step_fraction }: &SpritesProps) -> Html {
    let layer = use_node_ref();
    let step_fraction = step_fraction.unwrap_or(1.0);
    let transforms = sprites.iter().map(|sprite| sprite.transform(step_fraction, court)).collect();
    use_effect_with((layer.clone(), transforms), |(layer, transforms): &(_, Vec<_>)| {
        place(layer, transforms);
    });
    let looks: Vec<_> = sprites.iter().map(|sprite| sprite.look).collect();
    html! { <div class="sprites" ref={layer} aria-hidden="true"><SpriteElements {looks} /></div> }
}

fn place(layer: &NodeRef, transforms: &[String]) {
    let first = layer.cast::<Element>().and_then(|layer| layer.first_element_child());
    for (element, transform) in successors(first, Element::next_element_sibling).zip(transforms) {
        element.unchecked_ref::<HtmlElement>().style().set_property("transform", transform).ok();
    }
}

#[derive(PartialEq, Properties)]
struct SpriteElementsProps {
    looks: Vec<SpriteLook>,
}

/// Each is inside a plain element, which is the one that moves. The browser works the styles of a
/// moved element out again, and a sprite's own take three times as long.
#[component]
fn SpriteElements(SpriteElementsProps { looks }: &SpriteElementsProps) -> Html {
    let element = |(index, look): (usize, &SpriteLook)| {
        let SpriteLook { class, face, number, size, hit } = *look;
        // Those with no number count from the top of the pile, where they stay longest.
        let key = number.map_or(index as i64 - looks.len() as i64, i64::from);
        let beat = hit.map(|hit| if hit % 2 == 0 { "even" } else { "odd" });
        let style = format!("--w:{};--h:{}", size.x as i32, size.y as i32);
        html! {
            <div {key} class="mover">
                <div class={classes!(class, beat)} {style}>
                    if let Some(face) = face {
                        <SpriteFace {face} />
                    }
                </div>
            </div>
        }
    };
    looks.iter().enumerate().map(element).collect()
}

#[derive(PartialEq, Properties)]
pub struct SceneryCourtProps {
    pub size: DVec2,
    pub place: Place,
    pub sprites: Vec<Sprite>,
    pub step_fraction: Option<f64>,
    /// What stands still under the sprites.
    pub children: Html,
}

/// A court behind a title.
#[component]
pub fn SceneryCourt(props: &SceneryCourtProps) -> Html {
    html! {
        <div class="scenery-court" style={format!("--width:{};--height:{}", props.size.x as i32, props.size.y as i32)}>
            <CourtFloor place={props.place} />
            { props.children.clone() }
            <Sprites sprites={props.sprites.clone()} court={props.size} step_fraction={props.step_fraction} />
        </div>
    }
}
