//! How often a simulated player clears each stage. With `solve`, prints a solution of each instead.
#![allow(dead_code, reason = "the tests use the rest of the shared modules")]

#[path = "../tests/native/autoplay.rs"]
mod autoplay;
#[path = "../tests/native/learner.rs"]
mod learner;
#[path = "../tests/native/solver.rs"]
mod solver;
#[path = "../tests/native/support.rs"]
mod support;

use tricade::engine::Game;
use tricade::games::snake::SnakeGame;
use tricade::games::snake::journey::{STAGES, STAGES_PER_WORLD, WORLDS, stage};

const BEAM_WIDTH: usize = 3000;
const TRIES: u64 = 1000;

fn main() {
    if std::env::args().any(|argument| argument == "solve") {
        for number in 1..=STAGES {
            let start = support::game::<SnakeGame>(&format!("mode=journey&stage={number}"), 0);
            println!("{}", solver::solve(&start, BEAM_WIDTH).unwrap_or_default());
        }
        return;
    }
    for world in 0..WORLDS {
        let stages = world * STAGES_PER_WORLD..(world + 1) * STAGES_PER_WORLD;
        let cleared: f64 = stages.map(print_stage).sum();
        println!("world {}: {:.1}% cleared\n", world + 1, cleared / STAGES_PER_WORLD as f64);
    }
}

/// Returns the percentage of tries that cleared it.
fn print_stage(number: usize) -> f64 {
    let mut wins = learner::wins(number, TRIES);
    wins.sort_unstable();
    let cleared = 100.0 * wins.len() as f64 / TRIES as f64;
    let bot = support::autopiloted(&format!("mode=journey&stage={}", number + 1), 0);
    let median = wins.get(wins.len() / 2).copied().unwrap_or(0);
    let level = stage(number);
    println!(
        "{:2} {:17} {cleared:5.1}% cleared, median {:2} s; par {:3}, autopilot {:3} ({:?})",
        number + 1,
        level.name,
        median * bot.move_time() as usize / 1000,
        level.star_limits()[2],
        bot.body().moves,
        bot.outcome().unwrap(),
    );
    cleared
}
