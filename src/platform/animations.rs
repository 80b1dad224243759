//! Playing CSS animations again. That is far cheaper than having the browser make new ones.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::clock;

/// Milliseconds by which the page's clock and that of its animations can differ: about two frames.
const MOST_DRIFT: f64 = 34.0;

// web-sys offers these only behind a compiler flag.
#[wasm_bindgen]
extern "C" {
    type Animated;
    #[wasm_bindgen(method, js_name = getAnimations)]
    fn get_animations(this: &Animated) -> Array;

    type Animation;
    #[wasm_bindgen(method, setter = startTime)]
    fn set_start_time(this: &Animation, time: f64);

    type Timeline;
    #[wasm_bindgen(thread_local_v2, js_namespace = document, js_name = timeline)]
    static TIMELINE: Timeline;
    #[wasm_bindgen(method, getter = currentTime)]
    fn current_time(this: &Timeline) -> Option<f64>;
}

/// The CSS animations that some elements have at one time.
#[derive(Default)]
pub struct Animations(Vec<Animation>);

impl Animations {
    /// This makes the browser bring its styles up to date, so keep the result while it holds.
    pub fn of(root: &Element, selector: &str) -> Self {
        let Ok(elements) = root.query_selector_all(selector) else { return Self::default() };
        let elements = (0..elements.length()).filter_map(|index| elements.item(index));
        let animations =
            elements.flat_map(|element| element.unchecked_ref::<Animated>().get_animations());
        Self(animations.map(JsCast::unchecked_into).collect())
    }

    /// Starts them from now. Left to itself, a browser would start them a frame or two later, and a
    /// run of them would stutter.
    pub fn restart(&self) {
        let Some(frame) = TIMELINE.with(Timeline::current_time) else { return };
        let start = clock::now().clamp(frame - MOST_DRIFT, frame + MOST_DRIFT);
        for animation in &self.0 {
            animation.set_start_time(start);
        }
    }
}
