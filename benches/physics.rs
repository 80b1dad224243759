//! Counts physics faults over many rounds of each ball game: `[the start of a name]`.
#![allow(dead_code, reason = "the tests use the rest of the shared modules")]

#[path = "../tests/native/autoplay.rs"]
mod autoplay;
#[path = "../tests/native/climber.rs"]
mod climber;
#[path = "../tests/native/ladder_referee.rs"]
mod ladder_referee;
#[path = "../tests/native/referee.rs"]
mod referee;
#[path = "../tests/native/runner.rs"]
mod runner;
#[path = "../tests/native/support.rs"]
mod support;

use referee::{Faults, Referee};
use strum::VariantArray;
use tricade::games::pong::Rung;

const ROUNDS: u64 = 10_000;
const MATCHES_PER_RUNG: u64 = 2400;

fn main() {
    judge("Pong", ROUNDS, Referee::pong);
    for &rung in Rung::VARIANTS {
        let name = format!("The ladder, rung {}", rung.number());
        judge(&name, MATCHES_PER_RUNG, |referee, seed| referee.ladder(rung, seed));
    }
    judge("Breakout", ROUNDS, Referee::breakout);
    judge("The campaign", ROUNDS, Referee::campaign);
    judge("Runs", ROUNDS, Referee::run);
}

/// Unless an argument picks other games by the start of their names.
fn judge(name: &str, rounds: u64, play: impl Fn(&mut Referee, u64)) {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    if !name.starts_with(&wanted.unwrap_or_default()) {
        return;
    }
    let mut referee = Referee::default();
    (0..rounds).for_each(|seed| play(&mut referee, seed));
    let Faults { through, double_hits, slow_serves, stalls, flat } = referee.faults;
    println!(
        "{name}: {rounds} rounds, {} steps, up to {:.0} units/s",
        referee.steps, referee.top_speed
    );
    if referee.longest_point > 0 {
        println!("  the longest point took {} s", referee.longest_point / 100);
    }
    println!(
        "  through={through} double_hits={double_hits} slow_serves={slow_serves} stalls={stalls} flat={flat}"
    );
    assert_eq!(referee.faults, Faults::default());
}
