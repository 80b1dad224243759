//! The court of a ball game. Yew renders what is in it, and animation frames only move it.

use glam::DVec2;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::sparks::Sparks;
use crate::games::court::{Ball, Paddle};
use crate::platform::frames::Frames;
use crate::round::EventLog;

/// Units a step: the most that keys move a paddle.
const LONGEST_GLIDE: f64 = 10.0;

/// Something that moves, with its centre at the last two steps.
#[derive(Clone, Copy, PartialEq)]
pub struct Sprite {
    pub class: &'static str,
    pub label: &'static str,
    pub size: DVec2,
    pub from: DVec2,
    pub to: DVec2,
}

impl Sprite {
    pub fn ball(class: &'static str, ball: &Ball) -> Self {
        Self {
            class,
            label: "",
            size: DVec2::splat(ball.radius * 2.0),
            from: ball.previous,
            to: ball.centre,
        }
    }

    pub fn paddle(class: &'static str, paddle: &Paddle) -> Self {
        // Keys glide and are eased. A mouse jumps, and a paddle that trailed it would feel loose.
        let glides = paddle.previous.distance(paddle.centre) <= LONGEST_GLIDE;
        let from = if glides { paddle.previous } else { paddle.centre };
        Self { class, label: "", size: paddle.size, from, to: paddle.centre }
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub sprites: Vec<Sprite>,
    /// The times of the last step and the next, or `None` while nothing moves.
    pub stride: Option<[f64; 2]>,
    pub events: EventLog,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Court(Props { sprites, stride, events, children }: &Props) -> Html {
    let layer = use_node_ref();
    let scene = use_mut_ref(|| (Vec::new(), [0.0; 2]));
    scene.replace((sprites.clone(), stride.unwrap_or_default()));

    let (still, stage) = (stride.is_none().then(|| sprites.clone()), layer.clone());
    use_effect_with(still, move |still| {
        place(&stage, &scene.borrow().0, 1.0);
        let frames = still.is_none().then(|| {
            Frames::new(move |time| {
                let (sprites, [last, next]) = &*scene.borrow();
                place(&stage, sprites, progress((time - last) / (next - last)));
            })
        });
        move || drop(frames)
    });

    let looks: Vec<_> =
        sprites.iter().map(|sprite| (sprite.class, sprite.label, sprite.size)).collect();
    let elements = use_memo(looks, |looks| {
        let element = |&(class, label, size): &(&'static str, &'static str, DVec2)| {
            html! { <div {class} style={format!("--w:{};--h:{}", size.x as i32, size.y as i32)}>{ label }</div> }
        };
        looks.iter().map(element).collect::<Html>()
    });
    html! {
        <div class="court">
            { children.clone() }
            <div class="sprites" ref={layer} aria-hidden="true">{ Html::clone(&elements) }</div>
            <Sparks events={events.clone()} />
        </div>
    }
}

/// Timers and frames are out of step by a few milliseconds, so a little overshoot keeps motion
/// even. Well before the stride the round is in its grace after a pause, and nothing has moved.
fn progress(share: f64) -> f64 {
    if share < -1.5 { 1.0 } else { share.clamp(-0.5, 1.5) }
}

/// A transform alone needs no layout. Its percentages are of the sprite's own size.
fn place(layer: &NodeRef, sprites: &[Sprite], progress: f64) {
    let first = layer.cast::<Element>().and_then(|layer| layer.first_element_child());
    for (element, sprite) in
        std::iter::successors(first, Element::next_element_sibling).zip(sprites)
    {
        let corner = sprite.from.lerp(sprite.to, progress) / sprite.size - 0.5;
        let [x, y] = (corner * 10_000.0).to_array().map(|hundredths| hundredths as i32);
        let transform = format!("translate({x}e-2%,{y}e-2%)");
        element.unchecked_ref::<HtmlElement>().style().set_property("transform", &transform).ok();
    }
}
