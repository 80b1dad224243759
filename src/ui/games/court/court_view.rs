//! The court of a ball game. Yew renders what is in it, and animation frames only move it.

use std::iter::successors;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::sprite::{Sprite, SpriteLook};
use crate::platform::frames::Frames;
use crate::round::{EventLog, StepTimes};
use crate::ui::components::Sparks;
use crate::ui::hooks::use_latest;

#[derive(Clone, PartialEq, Properties)]
pub struct CourtProps {
    pub sprites: Vec<Sprite>,
    /// `None` while nothing moves.
    pub step_times: Option<StepTimes>,
    pub events: EventLog,
    /// What stands still, under the sprites.
    pub children: Html,
}

#[component]
pub fn Court(props: &CourtProps) -> Html {
    let layer = use_node_ref();
    use_sprite_motion(layer.clone(), &props.sprites, props.step_times);
    let looks: Vec<_> = props.sprites.iter().map(|sprite| sprite.look).collect();
    html! {
        <div class="court">
            { props.children.clone() }
            <div class="sprites" ref={layer} aria-hidden="true"><SpriteElements {looks} /></div>
            <Sparks events={props.events.clone()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SpriteElementsProps {
    looks: Vec<SpriteLook>,
}

#[component]
fn SpriteElements(props: &SpriteElementsProps) -> Html {
    html! {
        for &SpriteLook { class, label, size } in &props.looks {
            <div {class} style={format!("--w:{};--h:{}", size.x as i32, size.y as i32)}>
                { label }
            </div>
        }
    }
}

/// Places the children of `layer`: on every frame while they move, and once when they stand still.
#[hook]
fn use_sprite_motion(layer: NodeRef, sprites: &[Sprite], step_times: Option<StepTimes>) {
    let latest_sprites = use_latest(sprites.to_vec());
    let latest_times = use_latest(step_times);
    let still_sprites = step_times.is_none().then(|| sprites.to_vec());

    use_effect_with(still_sprites, move |still_sprites| {
        place(&layer, &latest_sprites.borrow(), 1.0);
        let frames = still_sprites.is_none().then(|| {
            Frames::new(move |now| {
                let progress = latest_times.borrow().map_or(1.0, |times| progress(times, now));
                place(&layer, &latest_sprites.borrow(), progress);
            })
        });
        move || drop(frames)
    });
}

/// How far `now` is from the last step to the next, as a share.
fn progress(StepTimes { last, next }: StepTimes, now: f64) -> f64 {
    let share = (now - last) / (next - last);
    // Just after a pause the next step is far off, and the sprites wait where they are.
    let is_waiting = share < -1.5;
    // Timers and frames are out of step by a few milliseconds. A little overshoot keeps motion even.
    if is_waiting { 1.0 } else { share.clamp(-0.5, 1.5) }
}

/// Sets `transform` alone, which needs no layout.
fn place(layer: &NodeRef, sprites: &[Sprite], progress: f64) {
    let first = layer.cast::<Element>().and_then(|layer| layer.first_element_child());
    for (element, sprite) in successors(first, Element::next_element_sibling).zip(sprites) {
        let style = element.unchecked_ref::<HtmlElement>().style();
        style.set_property("transform", &sprite.transform(progress)).ok();
    }
}
