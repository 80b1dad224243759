//! What lies around the head, in words for a screen reader.

use crate::engine::Direction;
use crate::games::snake::Snake;
use crate::games::snake::outlook::{Outlook, Sighting};
use crate::text::{Text, fill};
use crate::ui::labels::direction_name;

/// Directions are named as they are on the screen, where the board may be `turned`.
pub fn describe(snake: &Snake, turned: bool, text: &Text) -> String {
    let name = |direction: Direction| {
        direction_name(if turned { direction.turned(1) } else { direction }, text)
    };
    let Outlook { food, ahead: (sighting, moves), blocked } = Outlook::of(snake);

    let way_to_food: Vec<_> =
        food.iter().map(|&(direction, moves)| format!("{} {moves}", name(direction))).collect();
    let ahead = match sighting {
        Sighting::Wall => text.wall_ahead,
        Sighting::Body => text.body_ahead,
        Sighting::Food => text.food_ahead,
    };
    let mut sentences = vec![
        fill(text.food_at, &[("moves", &way_to_food.join(", "))]),
        fill(ahead, &[("direction", &name(snake.heading())), ("moves", &moves)]),
    ];
    for side in blocked {
        sentences.push(fill(text.blocked, &[("direction", &name(side))]));
    }
    sentences.join(" ")
}
