//! Rules and formats, tested natively.
#![cfg(not(target_arch = "wasm32"))]

mod after_loss;
mod arena;
mod autopilot;
mod autoplay;
mod backups;
mod balls;
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod bouts;
mod campaign;
mod challenges;
mod choices;
mod climber;
mod cups;
mod daily;
mod editor;
mod edits;
mod greedy;
mod hostile;
mod journey;
mod ladder;
mod ladder_referee;
mod learner;
mod level_files;
mod level_sets;
mod links;
mod live_lobbies;
mod live_matches;
mod live_messages;
mod loading;
mod made_levels;
mod made_puzzles;
mod mix;
mod modes;
mod network;
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod pace;
mod perks;
mod pickups;
#[path = "../portable/mod.rs"]
mod portable;
mod progress;
mod puzzle_rounds;
mod puzzle_rules;
mod puzzles;
mod races;
mod referee;
mod release_6baef3f;
mod replays;
mod rival;
mod rivals;
mod round;
mod rules_versions;
mod run_rounds;
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod runner;
mod runs;
mod save_data;
mod sessions;
mod smash;
mod snake;
mod solver;
mod standings;
mod stored_cups;
mod stored_rounds;
mod stores;
mod support;
mod twists;
mod two_tabs;
mod unlocks;
mod worth;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
