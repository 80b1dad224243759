//! How long the bot takes over a level of the campaign.

use tricade::games::breakout::{Config, Effect, LevelBot, LevelPlay};

pub const SEEDS: u64 = 20;

/// Seconds of play in one try, or infinity for what never happened.
pub struct Times {
    pub cleared: f64,
    /// Until an extra ball, a laser, or an energy or explosive ball was caught.
    pub excited: f64,
    pub score: f64,
}

pub fn play(config: &Config, level: usize, seed: u64) -> Times {
    let mut game = LevelPlay::new(Some(&config.campaign().unwrap().starting_at(level)), 2, seed);
    let mut bot = LevelBot::default();
    let mut excited = f64::INFINITY;
    let seconds = |game: &LevelPlay| f64::from(game.tally.steps) / 100.0;
    while game.level == level && game.outcome.is_none() && !game.shows_tally() {
        game.step(bot.next_move(&game), &mut Vec::new());
        let effects = [Effect::Laser, Effect::Energy, Effect::Explosive];
        if game.balls.len() > 1 || effects.iter().any(|&effect| game.powers.has(effect)) {
            excited = excited.min(seconds(&game));
        }
    }
    let cleared = if game.shows_tally() { seconds(&game) } else { f64::INFINITY };
    Times { cleared, excited, score: game.score.into() }
}

pub fn median(tries: &[Times], figure: fn(&Times) -> f64) -> f64 {
    let mut figures: Vec<_> = tries.iter().map(figure).collect();
    figures.sort_by(f64::total_cmp);
    f64::midpoint(figures[(figures.len() - 1) / 2], figures[figures.len() / 2])
}
