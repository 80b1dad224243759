//! What lies around the head, in words for a screen reader.

use crate::engine::Direction;
use crate::games::snake::{Kind, SnakeGame};
use crate::text::{Text, fill};
use crate::view::labels::direction_name;
use crate::view::snake::surroundings::{Sighting, Surroundings};

/// Directions are named as they are on the screen, where the board may be `turned`.
pub fn describe(snake: &SnakeGame, turned: bool, text: &Text) -> String {
    let name = |direction: Direction| direction_name(direction.on_screen(turned), text);
    let Surroundings { prize, way, ahead: (sighting, moves), blocked } = Surroundings::of(snake);

    let legs: Vec<_> =
        way.iter().map(|&(direction, moves)| format!("{} {moves}", name(direction))).collect();
    let ahead = match sighting {
        Sighting::Wall => text.thing_wall,
        Sighting::Body => text.thing_body,
        Sighting::Rival => text.thing_rival,
        Sighting::Item(Kind::Food) => text.thing_food,
        Sighting::Item(Kind::Locked) => text.thing_lock,
        Sighting::Item(Kind::Key) => text.thing_key,
        Sighting::Item(Kind::Poison) => text.thing_poison,
        Sighting::Item(Kind::Gold) => text.thing_gold,
        Sighting::Item(Kind::Exit) => text.flag,
    };
    let prize = match prize {
        Kind::Key => text.key,
        Kind::Gold => text.gold,
        Kind::Exit => text.flag,
        _ => text.foods,
    };
    let heading = name(snake.body().heading);
    let mut sentences = vec![
        fill(text.prize_at, &[("prize", &prize), ("moves", &legs.join(text.list_comma))]),
        fill(text.ahead, &[("direction", &heading), ("thing", &ahead), ("moves", &moves)]),
    ];
    for side in blocked {
        sentences.push(fill(text.blocked, &[("direction", &name(side))]));
    }
    sentences.join(" ")
}
