//! What each brick and pick-up looks like, and what it does.

use yew::prelude::*;

use super::bricks::BrickCell;
use super::pickups;
use crate::games::breakout::{Brick, Pickup};
use crate::ui::context::use_text;

/// The one kind of points that stands for them all.
const POINTS_SAMPLE: Pickup = Pickup::Points(10_000);

#[component]
pub fn Legend() -> Html {
    let text = use_text();
    // By their symbols in a level file.
    let bricks = [
        (b'i', text.brick_plain),
        (b'c', text.brick_tough),
        (b'v', text.brick_hidden),
        (b'y', text.brick_healing),
        (b'*', text.brick_explosive),
        (b'!', text.brick_growing),
        (b'#', text.brick_steel),
        (b'@', text.brick_chaotic),
        (b'E', text.brick_solid),
    ];
    let shown_pickups = Pickup::ALL
        .into_iter()
        .map(|(_, pickup)| pickup)
        .filter(|&pickup| pickup == POINTS_SAMPLE || !matches!(pickup, Pickup::Points(_)));
    html! {
        // Focusable, so that the keys can scroll it.
        <ul class="scrolls legend" tabindex="0">
            for (symbol, meaning) in bricks {
                <li><BrickCell brick={Brick::from_symbol(symbol)} />{ meaning }</li>
            }
            for pickup in shown_pickups {
                <li>
                    <div class={pickups::class(pickup)}>{ pickups::sign(pickup) }</div>
                    { pickups::name(pickup, text) }
                </li>
            }
        </ul>
    }
}
