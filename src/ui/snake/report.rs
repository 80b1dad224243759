//! The outlook in words, with directions as they are on the screen.

use crate::engine::Direction;
use crate::games::snake::Snake;
use crate::games::snake::outlook::{Outlook, Sighting};
use crate::text::{Text, fill};
use crate::ui::cartridge::direction_name;

pub fn describe(snake: &Snake, turned: bool, text: &Text) -> String {
    let name = |direction: Direction| direction_name(direction.turned(turned.into()), text);
    let Outlook { food, ahead: (sighting, moves), blocked } = Outlook::of(snake);

    let legs: Vec<_> =
        food.iter().map(|&(direction, moves)| format!("{} {moves}", name(direction))).collect();
    let ahead = match sighting {
        Sighting::Wall => text.wall_ahead,
        Sighting::Body => text.body_ahead,
        Sighting::Food => text.food_ahead,
    };
    let mut sentences = vec![
        fill(text.food_at, &[("moves", &legs.join(", "))]),
        fill(ahead, &[("direction", &name(snake.heading())), ("moves", &moves)]),
    ];
    sentences
        .extend(blocked.into_iter().map(|side| fill(text.blocked, &[("direction", &name(side))])));
    sentences.join(" ")
}
