//! What each brick and pick-up looks like, and what it does.

use yew::prelude::*;

use super::bricks::brick;
use crate::games::breakout::{Brick, Effect, Pickup};
use crate::text::Text;

/// A pick-up's sign and its name.
pub fn pickup_words(pickup: Pickup, text: &Text) -> (&'static str, &'static str) {
    match pickup {
        Pickup::Points(200) => ("200", text.points),
        Pickup::Points(500) => ("500", text.points),
        Pickup::Points(1000) => ("1K", text.points),
        Pickup::Points(2000) => ("2K", text.points),
        Pickup::Points(5000) => ("5K", text.points),
        Pickup::Points(_) => ("10K", text.points),
        Pickup::Wider => ("←→", text.wider),
        Pickup::Narrower => ("→←", text.narrower),
        Pickup::Life => ("♥\u{fe0e}", text.extra_life),
        Pickup::Ball => ("+●", text.extra_ball),
        Pickup::Timed(Effect::Sticky) => ("∪", text.sticky),
        Pickup::Timed(Effect::Energy) => ("◎", text.energy),
        Pickup::Timed(Effect::Explosive) => ("✱", text.explosive_ball),
        Pickup::Timed(Effect::Laser) => ("↑↑", text.laser),
        Pickup::Timed(Effect::Floor) => ("══", text.floor),
        Pickup::Timed(Effect::Slow) => ("<<", text.slower),
        Pickup::Timed(Effect::Fast) => (">>", text.faster),
        Pickup::Cancel => ("X", text.cancel_effects),
        Pickup::Random => ("?", text.surprise),
    }
}

pub fn pickup_class(pickup: Pickup) -> &'static str {
    match pickup {
        Pickup::Points(_) => "pickup points",
        _ if pickup.is_harmful() => "pickup harmful",
        _ => "pickup",
    }
}

pub fn legend(text: &Text) -> Html {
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
    let bricks = bricks.map(|(symbol, meaning)| (brick(Brick::from_symbol(symbol)), meaning));
    // One kind of points stands for all six.
    let pickups = Pickup::ALL[5..].iter().map(|&(_, pickup)| {
        let (sign, meaning) = pickup_words(pickup, text);
        (html! { <div class={pickup_class(pickup)}>{ sign }</div> }, meaning)
    });
    let entries = bricks
        .into_iter()
        .chain(pickups)
        .map(|(picture, meaning)| html! { <li>{ picture }{ meaning }</li> });
    html! { <ul class="legend">{ for entries }</ul> }
}
