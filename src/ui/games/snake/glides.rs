//! The element that holds a snake's sprites, and plays their animations again on each move.
//!
//! It is a struct component for the sake of `changed`. Yew lets the browser paint between a slow
//! render and its effects, so an effect would show the head at the end of its move for a frame.

use std::marker::PhantomData;

use yew::prelude::*;

use crate::platform::animations::Animations;

#[derive(PartialEq, Properties)]
pub struct GlidesProps<Motion: PartialEq> {
    pub moves: usize,
    /// What decides which animations the sprites have.
    pub motion: Motion,
    /// Selects the sprites.
    pub sprites: &'static str,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

pub struct Glides<Motion> {
    motion: PhantomData<Motion>,
    element: NodeRef,
    /// `None` from a change of motion until it is rendered.
    animations: Option<Animations>,
}

impl<Motion: PartialEq + 'static> Component for Glides<Motion> {
    type Message = ();
    type Properties = GlidesProps<Motion>;

    fn create(_: &Context<Self>) -> Self {
        Self { motion: PhantomData, element: NodeRef::default(), animations: None }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Self::Properties) -> bool {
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
        let GlidesProps { class, children, .. } = context.props();
        html! { <div class={class.clone()} ref={&self.element}>{ children.clone() }</div> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        // Before the first move there is nothing to play, and asking would lay out the new board.
        if context.props().moves > 0
            && self.animations.is_none()
            && let Some(element) = self.element.cast()
        {
            let animations = Animations::of(&element, context.props().sprites);
            animations.restart();
            self.animations = Some(animations);
        }
    }
}
