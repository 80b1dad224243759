//! Moves the records of made levels, whose keys once held the whole level, to their short keys.

use super::{SaveData, keys};
use crate::progress::RecordKey;

/// The long keys among these, each with what it names.
fn long_keys<'a>(texts: impl Iterator<Item = &'a String>) -> Vec<(String, RecordKey)> {
    let keys = texts.filter_map(|text| Some((text.clone(), RecordKey::parse(text)?)));
    keys.filter(|(text, key)| key.design_id().is_some() && key.to_string() != *text).collect()
}

impl SaveData {
    pub(super) fn shorten_long_keys(&mut self) {
        let replays = long_keys(self.index.replays.keys());
        for (long, key) in &replays {
            let (short, record) = (key.to_string(), self.index.replays[long].record);
            let Ok(code) = self.replay(long) else { continue };
            self.replace_item(&keys::replay(long), |data| data.offer_replay(&short, record, &code));
            self.index_replay(long);
        }

        let records = long_keys(self.progress().records().keys());
        self.update_profile(|profile| {
            for (long, key) in records.iter().chain(&replays) {
                profile.name_design_of(key);
                profile.progress.move_record(long, &key.to_string());
            }
        });
    }
}
