//! The element that holds a snake's sprites, and plays their animations again on each move.
//!
//! It is a struct component for the sake of `changed`. Yew lets the browser paint between a slow
//! render and its effects, so an effect would show the head at the end of its move for a frame.

use yew::prelude::*;

use crate::platform::animations::Animations;
use crate::view::snake::body_shape::Link;

/// What decides which animations the sprites have.
#[derive(Clone, Copy, PartialEq)]
pub struct Motion {
    pub head: Link,
    pub tail: Link,
    pub glides: bool,
}

#[derive(PartialEq, Properties)]
pub struct GlidesProps {
    pub moves: usize,
    pub motion: Motion,
    pub children: Html,
}

#[derive(Default)]
pub struct Glides {
    element: NodeRef,
    /// `None` from a change of motion until it is rendered.
    animations: Option<Animations>,
}

impl Component for Glides {
    type Message = ();
    type Properties = GlidesProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &GlidesProps) -> bool {
        if let Some(animations) = &self.animations
            && context.props().moves != old.moves
        {
            animations.restart();
        }
        if context.props().motion != old.motion {
            self.animations = None;
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let GlidesProps { motion, children, .. } = context.props();
        html! {
            <div class={classes!("ends", motion.glides.then_some("glides"))} ref={&self.element}>
                { children.clone() }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        // Before the first move there is nothing to play, and asking would lay out the new board.
        if context.props().moves > 0
            && self.animations.is_none()
            && let Some(element) = self.element.cast()
        {
            let animations = Animations::of(&element, ".skull, .throat, .tail");
            animations.restart();
            self.animations = Some(animations);
        }
    }
}
