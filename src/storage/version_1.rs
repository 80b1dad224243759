//! Moves what the first release stored to today's keys and formats.
//!
//! The order of the fields here is that release's format, and never changes.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::Deserialize;
use strum::VariantArray;

use super::{Profile, SaveData, Settings, keys};
use crate::codec::{Envelope, FormatError, checksum};
use crate::engine::{Award, Feat, Game, Options, PackedStanding, Standing};
use crate::games::AnyConfig;
use crate::games::breakout::Breakout;
use crate::games::pong::Pong;
use crate::games::snake::SnakeGame;
use crate::input::Keymap;
use crate::progress::{Progress, Record, RecordKey};
use crate::replay::{LONGEST_CODE, MOST_STEPS, Replay, ReplayIndex};
use crate::round::{Daily, Pilot, RoundSummary, Snapshot};
use crate::route::{GameId, Named, Query};
use crate::text::Language;

const PROFILE: Envelope = Envelope { tag: "profile", version: 1, limit: 8_000_000 };
const ROUND: Envelope = Envelope { tag: "round", version: 1, limit: 3 * LONGEST_CODE };

#[derive(Deserialize)]
struct Profile1 {
    language: Option<Language>,
    high_contrast: bool,
    volume: u8,
    muted: bool,
    pad: bool,
    slow_ball: bool,
    keymap: Keymap,
    last_options: BTreeMap<String, String>,
    records: BTreeMap<String, Record1>,
    furthest: BTreeMap<u32, u32>,
    daily_days: BTreeSet<u32>,
}

#[derive(Deserialize)]
struct Record1 {
    result: PackedStanding,
    day: u32,
}

#[derive(Deserialize)]
struct Round1 {
    replay: String,
    pilot: Pilot,
    extras: String,
    rival: Option<String>,
}

fn decode_profile(text: &str) -> Result<Profile, FormatError> {
    let old: Profile1 = PROFILE.decode(text)?;
    let mut profile = Profile {
        settings: Settings {
            language: old.language,
            high_contrast: old.high_contrast,
            volume: old.volume,
            muted: old.muted,
            pad: old.pad,
            slow_ball: old.slow_ball,
            keymap: old.keymap,
            ..Settings::default()
        },
        last_options: old.last_options,
        progress: Progress::of_first_release(old.furthest, old.daily_days),
        ..Profile::default()
    };
    for (key, Record1 { result, day }) in old.records {
        profile.progress.offer(&key, Record { result, day, round: None });
        // Its dailies in the ball games earn their medals, where the rules are still the same.
        if let Some(RecordKey { game, options, daily: Some(day), .. }) = RecordKey::parse(&key)
            && game != GameId::Snake
            && let Some(mode) = AnyConfig::read(game, &options).map(|config| config.mode_info())
            && mode.latest_rules == 1
        {
            let rank = Daily::of(game, day).targets().rank(Standing::unpack(result, mode.measure));
            profile.progress.grant(Award { feat: Feat::Daily(game, day), rank });
        }
    }
    Ok(profile)
}

fn decode_round(text: &str, today: u32) -> Result<Snapshot, FormatError> {
    let Round1 { replay, pilot, extras, rival } = ROUND.decode(text)?;
    let replay = Replay::decode(&replay)?;
    let mut summary = summarise(&replay, today)?;
    summary.pilot = pilot;
    summary.extras = Query::parse(&extras);
    summary.is_race = rival.is_some();
    // That release did not keep the day on which a round began, but a daily's seed tells it. Its
    // days were those of UTC, which may be ahead of the player's.
    let daily = (today.saturating_sub(2)..=today + 1)
        .find(|&day| Daily::of(replay.game, day).seed() == replay.seed);
    summary.day = daily.unwrap_or(today);
    summary.sets_records &= pilot == Pilot::Player;
    summary.is_daily = summary.sets_records && daily.is_some();
    Ok(Snapshot {
        help: None,
        summary,
        inputs: replay.inputs,
        attachment: replay.attachment,
        rival: rival.map(|code| Replay::decode(&code).map(Rc::new)).transpose()?,
    })
}

/// That release stored no result with a round, so the round is played through to find it.
fn summarise(replay: &Replay, today: u32) -> Result<RoundSummary, FormatError> {
    match replay.game {
        GameId::Snake => play_through::<SnakeGame>(replay, today),
        GameId::Pong => play_through::<Pong>(replay, today),
        GameId::Breakout => play_through::<Breakout>(replay, today),
    }
}

fn play_through<G: Game>(replay: &Replay, today: u32) -> Result<RoundSummary, FormatError> {
    let index = ReplayIndex::<G>::new(Rc::new(replay.clone()))?;
    let end = index.at(MOST_STEPS);
    Ok(RoundSummary {
        // The same for each save of one round, so that a later save replaces an earlier one.
        id: checksum(format!("{}?{}", G::ID.name(), replay.link()).as_bytes()),
        game: G::ID,
        rules: replay.rules,
        options: replay.options.clone(),
        seed: replay.seed,
        extras: Query::default(),
        pilot: Pilot::Player,
        day: today,
        result: end.game.standing().pack(),
        level: end.game.level_progress().map(|levels| levels.reached),
        sets_records: index.config.mode_info().uncounted.is_none(),
        is_daily: false,
        is_race: false,
    })
}

impl SaveData {
    pub(super) fn migrate_version_1(&mut self) {
        let old = self.read(keys::PROFILE_1, decode_profile);
        let mut steps_left = MOST_STEPS;
        for key in self.store.keys(keys::REPLAY_1) {
            self.migrate_replay(&key, old.as_ref(), &mut steps_left);
        }
        if let Some(old) = &old {
            self.migrate_profile(old);
        }
        for game in GameId::VARIANTS {
            self.migrate_round(&[keys::ROUND_1, game.name()].concat());
        }
    }

    fn migrate_profile(&mut self, old: &Profile) {
        // If both profiles are stored, the settings of the newer one are the player's latest choice.
        let has_newer = self.profile_text.is_some();
        self.update_profile(
            |profile| if has_newer { profile.merge(old) } else { profile.adopt(old) },
        );
        if !self.has_unsaved_profile {
            self.store.remove(keys::PROFILE_1);
        }
    }

    /// `steps_left` limits the time spent on replays whose record is lost. The rest wait for the next visit.
    fn migrate_replay(&mut self, key: &str, old: Option<&Profile>, steps_left: &mut usize) {
        let record_key = &key[keys::REPLAY_1.len()..];
        let Some(code) = self.read(key, |code| Replay::check(code).map(|()| code.to_owned()))
        else {
            return;
        };
        let record =
            old.and_then(|old| old.progress.records().get(record_key)).copied().or_else(|| {
                if *steps_left == 0 {
                    return None;
                }
                let replay = self.read(key, Replay::decode)?;
                *steps_left = steps_left.saturating_sub(replay.inputs.len());
                let day = RecordKey::parse(record_key)?.daily.unwrap_or(self.today);
                Some(Record { result: summarise(&replay, day).ok()?.result, day, round: None })
            });
        let Some(record) = record else { return };
        self.replace_item(key, |data| data.offer_replay(record_key, record, &code));
    }

    fn migrate_round(&mut self, key: &str) {
        let today = self.today;
        let Some(mut round) = self.read(key, |text| decode_round(text, today)) else { return };
        if round.summary.level.is_some_and(|reached| self.index.level_set(reached.set).is_some()) {
            round.attachment.clear();
        }
        self.replace_item(key, |data| data.store_round(&round, data.next_order()));
    }
}
