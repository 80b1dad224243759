//! Counts physics faults over many rounds of each ball game.
#![allow(dead_code, reason = "the tests use the rest of the shared modules")]

#[path = "../tests/native/autoplay.rs"]
mod autoplay;
#[path = "../tests/native/referee.rs"]
mod referee;
#[path = "../tests/native/runner.rs"]
mod runner;
#[path = "../tests/native/support.rs"]
mod support;

use referee::{Faults, Referee};

const ROUNDS: u64 = 10_000;

fn main() {
    for (name, play) in [
        ("Pong", Referee::pong as fn(&mut Referee, u64)),
        ("Breakout", Referee::breakout),
        ("The campaign", Referee::campaign),
        ("Runs", Referee::run),
    ] {
        let mut referee = Referee::default();
        (0..ROUNDS).for_each(|seed| play(&mut referee, seed));
        let Faults { through, double_hits, slow_serves, stalls, flat } = referee.faults;
        println!(
            "{name}: {ROUNDS} rounds, {} steps, up to {:.0} units/s",
            referee.steps, referee.top_speed
        );
        println!(
            "  through={through} double_hits={double_hits} slow_serves={slow_serves} stalls={stalls} flat={flat}"
        );
        assert_eq!(referee.faults, Faults::default());
    }
}
