//! How often the autopilot reaches a goal of 25 with each twist.
#![allow(dead_code, reason = "the tests use the rest of the shared modules")]

#[path = "../tests/native/autoplay.rs"]
mod autoplay;
#[path = "../tests/native/support.rs"]
mod support;

use strum::VariantArray;
use tricade::engine::{Game, Outcome};
use tricade::games::snake::Twist;
use tricade::route::Named;

const ROUNDS: u64 = 500;

fn main() {
    for twist in Twist::VARIANTS {
        let [wrap, wall] = ["wrap", "wall"].map(|edges| {
            let query = format!("mode=mix&goal=25&edges={edges}&twists={}", twist.name());
            let won =
                |&seed: &u64| support::autopiloted(&query, seed).outcome() == Some(Outcome::Won);
            (0..ROUNDS).filter(won).count()
        });
        println!("{}: {wrap} of {ROUNDS} rounds that wrap, {wall} with walled edges", twist.name());
    }
}
