//! What a level asks for, in words, and the count of moves against its par.

use yew::prelude::*;

use super::journey::world_class;
use super::twists;
use crate::games::snake::journey::STAGES_PER_WORLD;
use crate::games::snake::{Level, Snake};
use crate::text::{Text, fill};
use crate::ui::components::stars;

/// With more twists than this, they are named and not explained.
const MOST_EXPLAINED: usize = 2;

pub fn goal(level: &Level, text: &Text) -> String {
    let line = if level.exit.is_some() { text.eat_then_exit } else { text.eat_to_win };
    fill(line, &[("count", &level.rules.goal.unwrap_or(0))])
}

pub fn twist_names(level: &Level, text: &Text) -> Vec<&'static str> {
    level.rules.twists.iter().map(|twist| twists::label(twist, text).name).collect()
}

pub fn twist_lines(level: &Level, text: &Text) -> String {
    let names = twist_names(level, text);
    if names.len() > MOST_EXPLAINED {
        return names.join(" · ");
    }
    let lines: Vec<_> =
        level.rules.twists.iter().map(|twist| twists::label(twist, text).line).collect();
    lines.join(" ")
}

/// The moves so far, with the most that keep the stars that can still be had.
pub fn move_counter(world: &Snake, level: &Level, text: &Text) -> Html {
    let moves = world.body().moves as u32;
    let colours = world.config().stage.map(|stage| world_class(stage / STAGES_PER_WORLD));
    let rank = level.stars(moves);
    let limit = level.star_limits()[rank as usize - 1];
    html! {
        <p class={classes!("tag", "clock", colours)} data-moves={moves.to_string()}>
            { stars(if world.body().is_alive() { rank } else { 0 }, text) }
            <b>{ moves }</b>
            if limit < u32::MAX {
                <span class="first">{ format!("/ {limit}") }</span>
            }
        </p>
    }
}
