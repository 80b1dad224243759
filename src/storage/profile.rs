//! The profile, which is stored as JSON. To add to it, add a field and say in `merge` how two
//! values of it combine. A profile that lacks the field gets its default.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize, Serializer};

use super::counts::Counts;
use super::{Record, RecordKey, Settings};
use crate::engine::{Game, LevelReached, Options};
use crate::games::breakout::levels::LevelSet;
use crate::games::snake::{Pace, SnakeGame};
use crate::replay::RankedScore;
use crate::round::Setup;
use crate::route::{GameId, Named, Query};

/// The player's settings and achievements.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub settings: Settings,
    /// Whether this browser has been asked to keep the data for good.
    pub asked_to_persist: bool,
    /// The options last chosen, by the game's name, and by `<game>/<mode>` for each of its modes.
    pub(super) last_options: BTreeMap<String, String>,
    pub(super) records: BTreeMap<String, Record>,
    /// The furthest level reached, counted from 0, by the level set's id.
    #[serde(serialize_with = "with_text_keys")]
    pub(super) furthest: BTreeMap<u32, usize>,
    /// The days on which a daily challenge was scored in.
    pub(super) daily_days: BTreeSet<u32>,
    /// The last of those that the first release counted, in UTC.
    pub(super) last_utc_day: Option<u32>,
    /// Stars and medals, by their feats.
    pub(super) awards: Counts,
    /// By `<game>/<what>/<browser id>`.
    pub(super) totals: Counts,
    /// Never taken from a backup.
    pub(super) browser_id: Option<u32>,
    /// By the level set's id.
    pub(super) level_set_names: BTreeMap<String, String>,
    /// The fields of later releases, which a backup may bring. They are written back unchanged.
    #[serde(flatten)]
    pub(super) unknown: BTreeMap<String, serde_json::Value>,
}

impl Profile {
    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("plain data always serialises")
    }
    pub fn last_options<G: Game>(&self) -> G::Config {
        self.options_under::<G>(G::ID.name())
            .unwrap_or_else(|| Setup::<G>::read(&Query::default()).0.config)
    }

    /// The options last chosen in the mode of `config`. If there are none, `config` itself.
    pub fn last_options_of_mode<G: Game>(&self, config: G::Config) -> G::Config {
        self.options_under::<G>(&mode_key::<G>(&config)).unwrap_or(config)
    }

    pub fn remember_options<G: Game>(&mut self, config: G::Config) {
        let options = config.query().to_string();
        // The first release kept the last options under the game's name alone.
        for config in self.options_under::<G>(G::ID.name()).into_iter().chain([config]) {
            self.last_options.insert(mode_key::<G>(&config), config.query().to_string());
        }
        self.last_options.insert(G::ID.name().into(), options);
    }

    fn options_under<G: Game>(&self, key: &str) -> Option<G::Config> {
        Some(Setup::<G>::read(&Query::parse(self.last_options.get(key)?)).0.config)
    }

    /// Whether the player has chosen the step pace for Snake, or the slow ball for another game.
    pub fn is_eased(&self, game: GameId) -> bool {
        match game {
            GameId::Snake => self.last_options::<SnakeGame>().pace == Pace::Step,
            GameId::Pong | GameId::Breakout => self.settings.slow_ball,
        }
    }

    pub fn furthest_level(&self, set: u32) -> usize {
        self.furthest.get(&set).copied().unwrap_or(0)
    }

    /// As [`Self::furthest_level`], but never past the set's last.
    pub fn furthest_level_of(&self, set: &LevelSet) -> usize {
        self.furthest_level(set.id).min(set.levels.len() - 1)
    }

    /// A link or a daily challenge can begin on any level. That opens none.
    pub fn reach_level(&mut self, LevelReached { set, first, level }: LevelReached) {
        if first <= self.furthest_level(set) {
            self.open_level(set, level);
        }
    }

    fn open_level(&mut self, set: u32, level: usize) {
        if level > self.furthest_level(set) {
            self.furthest.insert(set, level);
        }
    }

    pub(super) fn level_set_name(&self, id: u32) -> Option<&str> {
        self.level_set_names.get(&id.to_string()).map(String::as_str)
    }

    pub(super) fn name_level_set(&mut self, id: u32, name: &str) {
        self.level_set_names.insert(id.to_string(), name.into());
    }

    pub fn records(&self) -> &BTreeMap<String, Record> {
        &self.records
    }

    pub fn best(&self, key: &str) -> RankedScore {
        self.records.get(key).map(|record| record.result).unwrap_or_default()
    }

    /// Keeps `record` if it beats the one held.
    pub fn offer(&mut self, key: &str, record: Record) {
        if record.result <= self.best(key) {
            return;
        }
        self.records.insert(key.into(), record);
        if let Some(RecordKey { daily: Some(day), .. }) = RecordKey::parse(key) {
            self.daily_days.insert(day);
        }
    }

    /// Takes what `other` has achieved, and lowers nothing. This one's settings and choices stay.
    pub fn merge(&mut self, other: &Self) {
        for (key, &record) in &other.records {
            self.offer(key, record);
        }
        for (&set, &level) in &other.furthest {
            self.open_level(set, level);
        }
        self.awards.merge(&other.awards);
        self.totals.merge(&other.totals);
        self.last_utc_day = self.last_utc_day.max(other.last_utc_day);
        self.daily_days.extend(&other.daily_days);
        add_missing(&mut self.last_options, &other.last_options);
        add_missing(&mut self.level_set_names, &other.level_set_names);
        add_missing(&mut self.unknown, &other.unknown);
    }

    /// Merges, and takes the settings too if the player has changed none here.
    pub(super) fn adopt(&mut self, other: &Self) {
        self.merge(other);
        if self.settings == Settings::default() {
            self.settings = other.settings.clone();
        }
    }
}

/// Every map of the stored profile is in the order of its keys as text, where 10 comes before 9.
fn with_text_keys<S: Serializer>(map: &BTreeMap<u32, usize>, json: S) -> Result<S::Ok, S::Error> {
    BTreeMap::from_iter(map.iter().map(|(key, value)| (key.to_string(), value))).serialize(json)
}

fn mode_key<G: Game>(config: &G::Config) -> String {
    format!("{}/{}", G::ID.name(), config.mode_info().name)
}

fn add_missing<V: Clone>(map: &mut BTreeMap<String, V>, other: &BTreeMap<String, V>) {
    for (key, value) in other {
        map.entry(key.clone()).or_insert_with(|| value.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_and_days_are_written_as_they_were_read() {
        let fields = r#""furthest":{"0":3,"1000000000":2,"999999999":1},"daily_days":[9,10]"#;
        let profile: Profile = serde_json::from_str(&format!("{{{fields}}}")).unwrap();
        assert_eq!(profile.furthest_level(999_999_999), 1);
        assert!(serde_json::to_string(&profile).unwrap().contains(fields));
    }
}
