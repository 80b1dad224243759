//! A game's options in words.

use super::GameView;
use crate::engine::{Options, date_of};
use crate::games::breakout::Breakout;
use crate::games::pong::Pong;
use crate::games::snake::SnakeGame;
use crate::round::{RoundSummary, Setup};
use crate::route::GameId;
use crate::storage::{RecordKey, SaveIndex};
use crate::text::Text;

/// The mode, the options that are not its defaults, and whether the rules have changed since.
pub fn record_words(key: &RecordKey, saved: &SaveIndex, text: &'static Text) -> Vec<String> {
    let mut words = match key.game {
        GameId::Snake => describe::<SnakeGame>(key, text),
        GameId::Pong => describe::<Pong>(key, text),
        GameId::Breakout => describe::<Breakout>(key, text),
    };
    if let Some(Ok(id)) = key.options.get("set").map(str::parse) {
        words.insert(1, saved.level_set_name(id).unwrap_or(text.removed_set).into());
    }
    words
}

pub fn describe_record(key: &RecordKey, saved: &SaveIndex, text: &'static Text) -> String {
    record_words(key, saved, text).join(" · ")
}

/// Its options, whether it is a daily challenge or a race, and its date.
pub fn describe_round(round: &RoundSummary, saved: &SaveIndex, text: &'static Text) -> String {
    let mut words = vec![describe_record(&RecordKey::of(round), saved, text)];
    if round.is_daily && round.game != GameId::Snake {
        words.push(text.daily.into());
    }
    if round.is_race {
        words.push(text.race.into());
    }
    words.push(date_of(round.day).to_string());
    words.join(" · ")
}

fn describe<G: GameView>(key: &RecordKey, text: &'static Text) -> Vec<String> {
    let (setup, _) = Setup::<G>::read(&key.options);
    let menu = G::menu(&setup.config, text);
    let mut words = vec![menu.name.to_string()];
    words.extend(menu.tags);
    if key.rules < setup.config.latest_rules() {
        words.push(text.old_rules.into());
    }
    words
}
