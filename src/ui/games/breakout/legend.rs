//! What each brick and pick-up looks like, and what it does.

use yew::prelude::*;

use super::bricks::{self, BrickCell};
use super::pickups;
use crate::games::breakout::{Brick, Pickup};
use crate::ui::context::use_text;
use crate::ui::games::court::SpriteFace;

/// One of each kind, by its symbol in a level file.
const BRICK_SAMPLES: [u8; 9] = *b"icvy*!#@E";
/// The one kind of points that stands for them all.
const POINTS_SAMPLE: Pickup = Pickup::Points(10_000);

#[component]
pub fn Legend() -> Html {
    let text = use_text();
    let shown_pickups = Pickup::ALL
        .into_iter()
        .map(|(_, pickup)| pickup)
        .filter(|&pickup| pickup == POINTS_SAMPLE || !matches!(pickup, Pickup::Points(_)));
    html! {
        // Focusable, so that the keys can scroll it.
        <ul class="scrolls legend" tabindex="0" data-scrolls="">
            for brick in BRICK_SAMPLES.into_iter().filter_map(Brick::from_symbol) {
                <li><BrickCell {brick} />{ bricks::meaning(brick.kind, text) }</li>
            }
            for pickup in shown_pickups {
                <li>
                    <div class={pickups::class(pickup)}><SpriteFace face={pickups::face(pickup)} /></div>
                    { pickups::name(pickup, text) }
                </li>
            }
        </ul>
    }
}
