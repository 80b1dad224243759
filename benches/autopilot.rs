//! Plays the real rules on a 30 × 30 walled board: `[--games N] [--first-seed S]`.

#[path = "../tests/native/autoplay.rs"]
mod autoplay;
use std::thread;

use tricade::engine::{Game, Outcome};
use tricade::games::snake::{Board, FreePlay, Pace, Preset, Size, SnakeBot, SnakeGame};

use crate::autoplay::Autoplay;

fn option(name: &str, default: u64) -> u64 {
    let Some(value) = std::env::args().skip_while(|argument| argument != name).nth(1) else {
        return default;
    };
    value.parse().unwrap_or_else(|_| {
        eprintln!("{name} takes a whole number, not {value}");
        std::process::exit(2)
    })
}

/// The moves that it took to fill the board, or `None` if the round was lost.
fn play(seed: u64) -> Option<f64> {
    let config = FreePlay { size: Size::Large, ..FreePlay::new(Preset::Classic) };
    let mut snake = SnakeGame::on_board(Board::open(30, 30, false), config, Pace::Steady, seed);
    let (mut pilot, mut moves) = (SnakeBot::default(), 0.0);
    while snake.outcome().is_none() {
        snake.step(pilot.autopilot(&snake), &mut Vec::new());
        moves += 1.0;
    }
    (snake.outcome() == Some(Outcome::Won)).then_some(moves)
}

fn main() {
    let (games, first_seed) = (option("--games", 100), option("--first-seed", 1_000_000));
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let mut wins: Vec<f64> = thread::scope(|scope| {
        let share = |first| {
            (first as u64..games)
                .step_by(threads)
                .filter_map(|game| play(first_seed.wrapping_add(game)))
        };
        let workers: Vec<_> = (0..threads)
            .map(|first| scope.spawn(move || share(first).collect::<Vec<_>>()))
            .collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    wins.sort_by(f64::total_cmp);
    let mean = wins.iter().sum::<f64>() / wins.len() as f64;
    if let [least, .., most] = wins[..] {
        let variance = wins.iter().map(|moves| (moves - mean) * (moves - mean)).sum::<f64>()
            / (wins.len() - 1) as f64;
        println!(
            "{games} games from seed {first_seed}: deviation {:.0}, from {least} to {most}",
            variance.sqrt()
        );
    }
    println!("mean={mean:.0} lost={}", games - wins.len() as u64);
}
