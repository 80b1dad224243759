//! Opening a level set, a replay or a backup, and saying what was wrong with it.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::engine::Options;
use crate::games::breakout::levels::{self, Cause, Damage, LevelSet};
use crate::games::breakout::{Config, Mode};
use crate::platform::files::{self, File};
use crate::replay::Replay;
use crate::route::{GameId, ReplayMode, Route};
use crate::storage::{LARGEST_BACKUP, is_backup};
use crate::text::{Text, excerpt, fill};
use crate::ui::context::{
    Navigator, Notice, Notifier, SaveDataHandle, use_navigator, use_notifier, use_save_data,
    use_text,
};

/// Of replay files and backups alike. Their contents tell them apart.
pub const EXTENSION: &str = ".tricade";

/// What a file is expected to hold.
#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    LevelSet,
    ReplayOrBackup,
}

impl FileKind {
    /// Level sets often have no extension, so they are whatever is not Tricade's own.
    pub fn of_dropped(file: &File) -> Self {
        if file.name().ends_with(EXTENSION) { Self::ReplayOrBackup } else { Self::LevelSet }
    }

    fn most_bytes(self) -> usize {
        match self {
            Self::LevelSet => levels::LARGEST_FILE,
            Self::ReplayOrBackup => LARGEST_BACKUP,
        }
    }
}

#[hook]
pub fn use_open_file() -> Callback<(File, FileKind)> {
    let opener = FileOpener {
        text: use_text(),
        save_data: use_save_data(),
        navigator: use_navigator(),
        notifier: use_notifier(),
    };
    Callback::from(move |(file, kind)| spawn_local(opener.clone().open(file, kind)))
}

#[derive(Clone)]
struct FileOpener {
    text: &'static Text,
    save_data: SaveDataHandle,
    navigator: Navigator,
    notifier: Notifier,
}

impl FileOpener {
    async fn open(self, file: File, kind: FileKind) {
        let name = excerpt(&file.name());
        if file.size() > kind.most_bytes() as f64 {
            let megabytes = kind.most_bytes() / 1_000_000;
            let message =
                fill(self.text.file_too_large, &[("file", &name), ("megabytes", &megabytes)]);
            self.notifier.show(Notice::Problem(message));
            return;
        }
        match (files::read(&file).await, kind) {
            (Ok(bytes), FileKind::LevelSet) => self.open_level_set(&name, &bytes),
            (Ok(bytes), FileKind::ReplayOrBackup) => {
                self.open_replay_or_backup(&String::from_utf8_lossy(&bytes));
            }
            (Err(_), _) => {
                let message = fill(self.text.file_unreadable, &[("file", &name)]);
                self.notifier.show(Notice::Problem(message));
            }
        }
    }

    fn open_replay_or_backup(&self, contents: &str) {
        if is_backup(contents) {
            match self.save_data.update(|data| data.import(contents)) {
                Ok(()) => self.notifier.show(Notice::Success(self.text.imported.into())),
                Err(error) => self.notifier.show(Notice::BadBackup(error)),
            }
        } else {
            match Replay::check(contents) {
                Ok(()) => self
                    .navigator
                    .push(&Route::Recorded(ReplayMode::Replay, contents.trim().into())),
                Err(error) => self.notifier.show(Notice::BadReplay(error)),
            }
        }
    }

    fn open_level_set(&self, name: &str, bytes: &[u8]) {
        let text = self.text;
        let reading = levels::read(bytes);
        let set = LevelSet::new(name.into(), reading.levels).map(Rc::new);

        let mut remarks = Vec::new();
        if set.is_none() {
            remarks.push(fill(text.no_levels, &[("file", &name)]));
        }
        if let Some(damage) = reading.damage {
            remarks.push(describe_damage(damage, text));
        }
        if reading.skipped > 0 {
            remarks.push(fill(text.levels_skipped, &[("count", &reading.skipped)]));
        }
        if let Some(set) = set {
            if reading.damage.is_some() {
                remarks.push(fill(text.levels_before_damage, &[("count", &set.levels.len())]));
            }
            if self.save_data.update(|data| data.add_level_set(set.clone())).is_err() {
                remarks.push(text.set_not_kept.into());
            }
            let options = Config { set_id: set.id, ..Config::new(Mode::Campaign) }.query();
            self.navigator.replace(&Route::Game(GameId::Breakout, options));
        }
        if !remarks.is_empty() {
            self.notifier.show(Notice::Problem(remarks.join(" ")));
        }
    }
}

fn describe_damage(Damage { line, cause }: Damage, text: &Text) -> String {
    match cause {
        Cause::Expected(keyword) => {
            fill(text.line_expected, &[("line", &line), ("keyword", &keyword)])
        }
        Cause::MissingRow(row) => fill(text.line_missing_row, &[("line", &line), ("row", &row)]),
        Cause::ExtraRow => fill(text.line_extra_row, &[("line", &line)]),
        Cause::TooManyLevels => {
            fill(text.line_too_many, &[("line", &line), ("count", &levels::MOST_LEVELS)])
        }
        Cause::CutShort => fill(text.line_cut, &[("line", &line)]),
    }
}
