//! The Master against Hard, one on one, from each starting place: `[matches]`.
#![allow(dead_code, reason = "the tests use the rest of the shared modules")]

#[path = "../tests/native/autoplay.rs"]
mod autoplay;
#[path = "../tests/native/bouts.rs"]
mod bouts;
#[path = "../tests/native/support.rs"]
mod support;

fn main() {
    let matches: u64 = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(400);
    std::thread::scope(|scope| {
        for place in 0..2 {
            scope.spawn(move || {
                let [won, lost, drawn] = bouts::master_against_hard("", place, matches / 2);
                let share = f64::from(won) / f64::from(won + lost) * 100.0;
                println!(
                    "From place {}, in {} matches: {won} bouts won, {lost} lost and {drawn} drawn, which is {share:.1}% of those decided",
                    place + 1,
                    matches / 2
                );
            });
        }
    });
}
