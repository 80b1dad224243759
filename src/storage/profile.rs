//! The profile, which is stored as JSON. To add to it, add a field and say in `merge` how two
//! values of it combine. A profile that lacks the field gets its default.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::engine::{Game, LevelProgress, ModeInfo, Options};
use crate::games::snake::SnakeGame;
use crate::games::{AnyConfig, snake};
use crate::progress::{Earned, Progress, RecordKey};
use crate::replay::Player;
use crate::round::{Daily, RoundResult, Setup};
use crate::route::{Named, Query};

/// The player's settings and achievements.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub settings: Settings,
    /// Whether this browser showed a prompt when it was asked to keep the data for good. It is true of
    /// this browser alone, so nothing merges it.
    pub has_prompted_to_persist: bool,
    /// The options last chosen, by the game's name, and by `<game>/<mode>` for each of its modes.
    pub(super) last_options: BTreeMap<String, String>,
    #[serde(flatten)]
    pub progress: Progress,
    /// The names of level sets and of made levels, by their ids.
    pub(super) level_set_names: BTreeMap<String, String>,
    /// The id of each level file that has been opened, by the checksum of its levels.
    pub(super) level_set_ids: BTreeMap<String, u32>,
    /// The ids of rounds that were left for later, and have since been finished or given up. An older
    /// backup must not bring them back.
    pub(super) ended_rounds: BTreeSet<u32>,
    /// The id of the round that was begun last. If it has only been looked at, it goes with the next.
    pub(super) newest_round: Option<u32>,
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

    /// The player, as a challenge names its sender.
    pub fn player(&self) -> Player {
        Player { id: self.progress.browser_id(), name: self.settings.name() }
    }

    pub fn last_options<G: Game>(&self) -> G::Config {
        self.options_under::<G>(G::ID.name()).unwrap_or_else(|| self.unchosen_options::<G>())
    }

    /// A newcomer's, except for a player whose only record is in the mode of a link without options.
    fn unchosen_options<G: Game>(&self) -> G::Config {
        let (plain, richest) =
            (Setup::<G>::read(&Query::default()).0.config, G::Config::for_newcomer());
        let has_record = |config| self.progress.best(&RecordKey::latest::<G>(config)).is_some();
        if has_record(&plain) && !has_record(&richest) { plain } else { richest }
    }

    /// The options last chosen in the mode of `usual`, or else those, for a player who comes from `before`.
    pub fn last_options_of_mode<G: Game>(&self, usual: G::Config, before: &G::Config) -> G::Config {
        let last = self.options_under::<G>(&mode_key::<G>(usual.mode_info().name));
        last.unwrap_or(usual).following(before)
    }

    /// The options last chosen in a mode of Snake's that is entered from another screen.
    pub fn last_snake_options(&self, mode: snake::ModeName) -> snake::Config {
        self.last_options_of_mode::<SnakeGame>(
            snake::Config::named(mode),
            &self.last_options::<SnakeGame>(),
        )
    }

    /// That of the mode that was chosen last.
    pub fn usual_pace(&self) -> snake::Pace {
        self.last_options::<SnakeGame>().pace
    }

    pub fn link_to(&self, daily: Daily) -> Query {
        daily.link(self.last_snake_options(snake::ModeName::Daily).pace)
    }

    pub fn remember_options<G: Game>(&mut self, chosen: &G::Config) {
        // The first release kept the last options under the game's name alone.
        let before = self.options_under::<G>(G::ID.name());
        for config in before.into_iter().chain(chosen.remembered()) {
            let ModeInfo { name, card, .. } = config.mode_info();
            for name in [name, card] {
                self.last_options.insert(mode_key::<G>(name), config.query().to_string());
            }
        }
        let lasting = chosen.remembered().filter(|config| !config.mode_info().is_for_one_occasion);
        let last = lasting.unwrap_or_else(|| self.last_options::<G>().following(chosen));
        self.last_options.insert(G::ID.name().into(), last.query().to_string());
    }

    fn options_under<G: Game>(&self, key: &str) -> Option<G::Config> {
        Some(Setup::<G>::read(&Query::parse(self.last_options.get(key)?)).0.config)
    }

    /// Applies a round to the progress, and keeps the name of its levels for the lists that show it.
    pub(super) fn apply(&mut self, result: &RoundResult) -> Earned {
        if let Some(LevelProgress { reached, set_name: Some(name), .. }) = &result.levels {
            self.name_level_set(reached.set, name);
        }
        self.name_design_of(&RecordKey::of(&result.summary));
        self.progress.apply(result)
    }

    /// A stored key has only the id of a made level.
    pub(super) fn name_design_of(&mut self, key: &RecordKey) {
        if let Some(id) = key.design_id()
            && let Some(name) = key.config().as_ref().and_then(AnyConfig::design_name)
        {
            self.name_level_set(id, name);
        }
    }

    pub(super) fn level_set_name(&self, id: u32) -> Option<&str> {
        self.level_set_names.get(&id.to_string()).map(String::as_str)
    }

    pub(super) fn name_level_set(&mut self, id: u32, name: &str) {
        self.level_set_names.insert(id.to_string(), name.into());
    }

    /// Takes what `other` has achieved, and lowers nothing. This one's settings and choices stay.
    pub fn merge(&mut self, other: &Self) {
        self.progress.merge(&other.progress);
        add_missing(&mut self.last_options, &other.last_options);
        add_missing(&mut self.level_set_names, &other.level_set_names);
        add_missing(&mut self.level_set_ids, &other.level_set_ids);
        add_missing(&mut self.unknown, &other.unknown);
        self.ended_rounds.extend(&other.ended_rounds);
    }

    /// Merges a backup's profile, and takes its settings too if the player has changed none here.
    pub(super) fn adopt(&mut self, other: &Self) {
        let progress = self.progress.restore_from(&other.progress);
        self.merge(&Self { progress, ended_rounds: BTreeSet::new(), ..other.clone() });
        self.settings.adopt(&other.settings);
    }
}

fn mode_key<G: Game>(mode: &str) -> String {
    format!("{}/{mode}", G::ID.name())
}

fn add_missing<V: Clone>(map: &mut BTreeMap<String, V>, other: &BTreeMap<String, V>) {
    for (key, value) in other {
        map.entry(key.clone()).or_insert_with(|| value.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::breakout::levels::LevelSet;

    #[test]
    fn levels_and_days_are_written_as_they_were_read() {
        let fields = r#""furthest":{"0":3,"1000000000":2,"999999999":1},"daily_days":[9,10]"#;
        let levels = LevelSet::built_in().levels.clone();
        let set = LevelSet { id: 999_999_999, name: String::new(), levels, is_partial: false };
        let profile: Profile = serde_json::from_str(&format!("{{{fields}}}")).unwrap();
        assert_eq!(profile.progress.furthest_level(&set), 1);
        assert!(serde_json::to_string(&profile).unwrap().contains(fields));
    }
}
