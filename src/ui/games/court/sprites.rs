//! What moves on a court. Yew renders it, and animation frames only move it.

use std::iter::successors;

use glam::DVec2;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::sprite::{Sprite, SpriteLook};
use crate::platform::frames::Frames;
use crate::round::StepTimes;
use crate::ui::hooks::use_latest;

#[derive(Clone, PartialEq, Properties)]
pub struct SpritesProps {
    pub sprites: Vec<Sprite>,
    pub court: DVec2,
    /// `None` while nothing moves.
    pub step_times: Option<StepTimes>,
}

#[component]
pub fn Sprites(props: &SpritesProps) -> Html {
    let layer = use_node_ref();
    use_sprite_motion(layer.clone(), props);
    let looks: Vec<_> = props.sprites.iter().map(|sprite| sprite.look).collect();
    html! { <div class="sprites" ref={layer} aria-hidden="true"><SpriteElements {looks} /></div> }
}

/// A court behind a title, with what stands `still` under its sprites.
pub fn scenery_court(
    size: DVec2,
    still: Html,
    sprites: Vec<Sprite>,
    step_times: Option<StepTimes>,
) -> Html {
    html! {
        <div class="pitch" style={format!("--width:{};--height:{}", size.x as i32, size.y as i32)}>
            { still }
            <Sprites {sprites} court={size} {step_times} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SpriteElementsProps {
    looks: Vec<SpriteLook>,
}

/// Each is inside a plain element, which is the one that moves. The browser works the styles of a
/// moved element out again, and those of a sprite take three times as long.
#[component]
fn SpriteElements(SpriteElementsProps { looks }: &SpriteElementsProps) -> Html {
    let element = |(index, look): (usize, &SpriteLook)| {
        let SpriteLook { class, label, number, size, hit } = *look;
        let key = match number {
            Some(number) => format!("number {number}"),
            None => format!("{} from the top", looks.len() - index),
        };
        let beat = hit.map(|hit| if hit % 2 == 0 { "even" } else { "odd" });
        let style = format!("--w:{};--h:{}", size.x as i32, size.y as i32);
        html! { <div {key} class="mover"><div class={classes!(class, beat)} {style}>{ label }</div></div> }
    };
    looks.iter().enumerate().map(element).collect()
}

/// Places the children of `layer`: on every frame while they move, and once when they stand still.
#[hook]
fn use_sprite_motion(layer: NodeRef, props: &SpritesProps) {
    let latest = use_latest(props.clone());
    let still_sprites = props.step_times.is_none().then(|| props.sprites.clone());

    use_effect_with(still_sprites, move |still_sprites| {
        place(&layer, &latest.borrow(), 1.0);
        let frames = still_sprites.is_none().then(|| {
            Frames::new(move |now| {
                let props = latest.borrow();
                place(&layer, &props, props.step_times.map_or(1.0, |times| progress(times, now)));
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
fn place(layer: &NodeRef, props: &SpritesProps, progress: f64) {
    let first = layer.cast::<Element>().and_then(|layer| layer.first_element_child());
    for (element, sprite) in successors(first, Element::next_element_sibling).zip(&props.sprites) {
        let style = element.unchecked_ref::<HtmlElement>().style();
        style.set_property("transform", &sprite.transform(progress, props.court)).ok();
    }
}
