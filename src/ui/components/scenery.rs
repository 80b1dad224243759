//! The parts of a place that no game owns.

use yew::prelude::*;

use super::art::Art;
use crate::engine::Place;
use crate::route::{GameId, Named};

/// How many things drift, ripple or twinkle. Each adds to the cost of every frame.
const MOTES: usize = 3;

/// The classes that give an element, and all inside it, a place's colours.
pub fn place_class(place: Place) -> Classes {
    classes!("place", format!("place-{place}"))
}

/// The class that gives a game's colours to an element outside that game's screen.
pub fn game_class(game: GameId) -> Classes {
    classes!(format!("game-{}", game.name()))
}

#[derive(PartialEq, Properties)]
pub struct PlaceProps {
    pub place: Place,
}

/// The sky and the horizon, which fill the parent.
#[component]
pub fn Sky(&PlaceProps { place }: &PlaceProps) -> Html {
    html! { <span class="sky"><Art name={format!("horizon-{place}")} /></span> }
}

/// The little motion over a floor. The style sheet gives each place its own.
#[component]
pub fn Ambience() -> Html {
    html! {
        <div class="ambience">
            for _ in 0..MOTES {
                <i />
            }
        </div>
    }
}

/// A place as a postcard: its sky, its floor and its food.
#[component]
pub fn PlacePicture(&PlaceProps { place }: &PlaceProps) -> Html {
    html! {
        <span class={classes!("place-picture", place_class(place))}>
            <Sky {place} />
            <Art name={format!("food-{place}")} />
        </span>
    }
}
