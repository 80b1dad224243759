//! How often a simulated keyboard player beats each of Pong's opponents.
#![allow(dead_code, reason = "the tests use the rest of the shared modules")]

#[path = "../tests/native/autoplay.rs"]
mod autoplay;
#[path = "../tests/native/rival.rs"]
mod rival;
#[path = "../tests/native/support.rs"]
mod support;

const MATCHES: u64 = 1000;

fn main() {
    for opponent in ["easy", "normal", "hard"] {
        let rate = rival::win_rate(opponent, MATCHES) * 100.0;
        println!("{opponent}: the player wins {rate:.1}% of {MATCHES} matches");
    }
}
