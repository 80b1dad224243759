//! Records and rounds in words.

use super::{Description, GameView};
use crate::engine::date_of;
use crate::games::AnyConfig;
use crate::games::breakout::Breakout;
use crate::games::pong::Pong;
use crate::games::snake::{Pace, SnakeGame};
use crate::progress::RecordKey;
use crate::round::{Daily, Pilot, RoundSummary};
use crate::route::{GameId, Reader};
use crate::storage::SaveIndex;
use crate::text::{Text, fill};
use crate::view::daily::daily_title;
use crate::view::labels::{game_name, given_name, pace_name};

/// The mode, the options that are not its defaults, and whether the rules have changed since.
pub fn record_words(key: &RecordKey, saved: &SaveIndex, text: &'static Text) -> Vec<String> {
    let Some(config) = key.config() else {
        return match key.design_id() {
            Some(id) => made_record_words(key, saved.level_set_name(id).unwrap_or_default(), text),
            None => vec![game_name(key.game, text).into()],
        };
    };
    let Description { name, tags, .. } = match &config {
        AnyConfig::Snake(config) => SnakeGame::describe(config, saved, text),
        AnyConfig::Pong(config) => Pong::describe(config, saved, text),
        AnyConfig::Breakout(config) => Breakout::describe(config, saved, text),
    };
    let mut words = [vec![name.into()], tags].concat();
    if key.rules < config.mode_info().latest_rules {
        words.push(text.old_rules.into());
    }
    words
}

/// The stored key of a made level does not hold the level, so it cannot be read as a whole.
fn made_record_words(key: &RecordKey, name: &str, text: &Text) -> Vec<String> {
    let mut options = Reader::new(&key.options);
    let level = options.number("level", 0..=u64::MAX);
    let pace = options.choice("pace").filter(|&pace| pace != Pace::Steady);
    let mut words = vec![given_name(name, text), text.made_level.into()];
    words.extend(level.map(|level| fill(text.level_number, &[("level", &level)])));
    words.extend(pace.map(|pace| pace_name(pace, text).into()));
    words.extend(options.flag("slow").then(|| text.slow_ball.into()));
    words
}

pub fn describe_record(key: &RecordKey, saved: &SaveIndex, text: &'static Text) -> String {
    record_words(key, saved, text).join(" · ")
}

/// The game, the number of a daily challenge, and then the mode or the level.
pub fn round_title(
    key: &RecordKey,
    daily: Option<Daily>,
    saved: &SaveIndex,
    text: &'static Text,
) -> String {
    let mut words = record_words(key, saved, text);
    // Snake's daily is a mode, whose name and date would say the same again.
    if daily.is_some() && key.game == GameId::Snake {
        words.drain(..2);
    }
    words.insert(
        0,
        daily.map_or(game_name(key.game, text).into(), |daily| daily_title(daily, text)),
    );
    words.join(" · ")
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
    if round.pilot == Pilot::TakenOver {
        words.push(text.taken_over.into());
    }
    words.push(date_of(round.day).to_string());
    words.join(" · ")
}
