//! The length of replay codes, and the cost of recording a step early and late in a round.
#![allow(dead_code, reason = "the tests use the rest of the shared module")]
#![allow(clippy::disallowed_methods, reason = "benchmarks run natively, where Instant works")]

#[path = "../tests/native/autoplay.rs"]
mod autoplay;
#[path = "../tests/native/support.rs"]
mod support;

use std::time::Instant;

use support::{TestRound, mouse_play};
use tricade::engine::Game;
use tricade::games::breakout::Breakout;
use tricade::games::snake::SnakeGame;

fn main() {
    let mut snake = TestRound::<SnakeGame>::start("autopilot=1");
    while snake.game().score() < 100 {
        snake.ticks(1);
    }
    println!("100 points of Snake: {} characters", snake.code().len());
    for hertz in [60.0, 125.0, 240.0] {
        println!(
            "two minutes of Pong with a {hertz} Hz mouse: {} characters",
            mouse_play(hertz).len()
        );
    }
    for steps in [100_000, 1_000_000] {
        // The ball is never launched, so the steps differ in nothing but the length of the input log.
        let (mut play, start) = (TestRound::<Breakout>::start(""), Instant::now());
        (0..steps).for_each(|_| play.tick_after(10.0));
        println!("recording {steps} steps: {:.0?} a step", start.elapsed() / steps);
    }
}
