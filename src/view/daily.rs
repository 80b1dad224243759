//! A daily challenge in words, and the text that tells its result and spoils nothing.

use super::labels::{game_name, medal_name};
use super::snake::directness::Directness;
use super::standing::labelled_standing;
use crate::engine::{Standing, date_of};
use crate::games::AnyConfig;
use crate::games::snake::Pace;
use crate::round::Daily;
use crate::text::{Text, fill};

/// "Daily #212", or with its date for a day that has no number.
pub fn daily_name(daily: Daily, text: &Text) -> String {
    let day = match daily.number() {
        Some(number) => fill(text.numbered, &[("number", &number)]),
        None => date_of(daily.day).to_string(),
    };
    format!("{} {day}", text.daily)
}

/// "Snake · Daily #212"
pub fn daily_title(daily: Daily, text: &Text) -> String {
    format!("{} · {}", game_name(daily.game, text), daily_name(daily, text))
}

pub fn time_to_next(minutes: u32, text: &Text) -> String {
    fill(text.next_daily, &[("hours", &(minutes / 60)), ("minutes", &(minutes % 60))])
}

/// One player's result in a daily challenge.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub daily: Daily,
    pub config: AnyConfig,
    pub standing: Standing,
    /// Counted from 1. It is known for the latest day alone.
    pub try_number: Option<u32>,
    /// Days in a row, up to this daily's.
    pub streak: usize,
    /// Empty outside Snake.
    pub squares: Vec<Directness>,
}

impl DailyResult {
    pub fn rank(&self) -> u32 {
        self.daily.targets().rank(self.standing)
    }

    /// The try and the streak.
    pub fn facts(&self, text: &Text) -> Vec<String> {
        let try_number =
            self.try_number.map(|number| fill(text.try_number, &[("number", &number)]));
        let streak = (self.streak > 0).then(|| fill(text.streak, &[("days", &self.streak)]));
        try_number.into_iter().chain(streak).collect()
    }

    /// What made it easier than it usually is.
    fn aid(&self, text: &Text) -> Option<&'static str> {
        match &self.config {
            AnyConfig::Snake(config) => (config.pace == Pace::Step).then_some(text.step),
            AnyConfig::Pong(config) => config.slow.then_some(text.slow_ball),
            AnyConfig::Breakout(config) => config.slow.then_some(text.slow_ball),
        }
    }

    pub fn caption(&self, text: &Text) -> String {
        let medal = (self.rank() > 0).then(|| medal_name(self.rank(), text).into());
        let mut result = Vec::from_iter(medal);
        result.push(labelled_standing(self.standing, text));
        result.extend(self.aid(text).map(String::from));
        result.extend(self.facts(text));
        let squares: String = self.squares.iter().map(|square| square.emoji()).collect();
        let title = daily_title(self.daily, text);
        format!("Tricade {title}\n{}\n{squares}", result.join(" · ")).trim_end().into()
    }
}
