//! The faces of the Arena's rivals.

use yew::prelude::*;

use crate::games::snake::Character;
use crate::route::Named;

/// The symbol of what a rival wears on its head.
pub fn gear(character: Character) -> String {
    format!("gear-{}", character.name())
}

#[derive(PartialEq, Properties)]
pub struct RivalFaceProps {
    /// A player has none, and so no face.
    pub character: Option<Character>,
}

/// A rival's head as it is on the board, looking down, in the colour of the text.
#[component]
pub fn RivalFace(&RivalFaceProps { character }: &RivalFaceProps) -> Html {
    html! {
        if let Some(character) = character {
            <svg class="art rival-face" viewBox="-15 -15 130 130" aria-hidden="true">
                <g transform="rotate(90 50 50)">
                    <circle cx="50" cy="50" r="50" fill="currentColor" />
                    for symbol in ["mouth-shut".into(), "eyes-open".into(), gear(character)] {
                        <use href={format!("#{symbol}")} width="100" height="100" />
                    }
                </g>
            </svg>
        }
    }
}
