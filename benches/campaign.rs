//! The bot's median time for each level of the campaign, or of the level file that is named.

#[path = "../tests/native/pace.rs"]
mod pace;

use std::rc::Rc;

use pace::{SEEDS, median, play};
use tricade::games::breakout::levels::{self, LevelSet};
use tricade::games::breakout::{Campaign, Config, ModeName};

fn main() {
    let mut config = Config::named(ModeName::Campaign);
    if let Some(file) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        let levels = levels::read(&std::fs::read(&file).expect("a file")).levels;
        config = Config::from(Campaign::of(Rc::new(
            LevelSet::new(file, levels).expect("a level to play"),
        )));
    }
    for (number, level) in config.campaign().unwrap().set.levels.iter().enumerate() {
        let tries: Vec<_> = (0..SEEDS).map(|seed| play(&config, number, seed)).collect();
        println!(
            "{:2} {:12} {:5.1} s, {:2} of {SEEDS} cleared; first power at {:4.1} s; {:6.0} points",
            number + 1,
            level.name,
            median(&tries, |times| times.cleared),
            tries.iter().filter(|times| times.cleared.is_finite()).count(),
            median(&tries, |times| times.excited),
            median(&tries, |times| times.score),
        );
    }
}
