//! Opening a level set, a replay or a backup, and saying what was wrong with it.

use gloo_file::File;
use gloo_file::futures::read_as_bytes;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::codec::FormatError;
use crate::engine::Options;
use crate::games::breakout::levels::{self, LevelSet};
use crate::games::breakout::{Campaign, Config};
use crate::platform::tasks::yield_to_browser;
use crate::replay::Replay;
use crate::route::{GameId, Route, Sent};
use crate::storage::{Backup, FileContents, Import, ImportReport, LARGEST_BACKUP};
use crate::text::{Text, excerpt, fill};
use crate::ui::context::{
    Navigator, Notice, Notifier, SaveDataHandle, use_navigator, use_notifier, use_save_data,
    use_text,
};
use crate::view::files::describe_damage;

/// Of replay files and backups alike. Their contents tell them apart.
pub const EXTENSION: &str = ".tricade";

/// What a file is expected to hold. That only chooses the message, if it holds nothing known.
#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    LevelSet,
    ReplayOrBackup,
}

impl FileKind {
    /// Level sets often have no extension, so they are whatever is not Tricade's own.
    pub fn of_dropped(file: &File) -> Self {
        if file.name().to_ascii_lowercase().ends_with(EXTENSION) {
            Self::ReplayOrBackup
        } else {
            Self::LevelSet
        }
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
        if file.size() > LARGEST_BACKUP as u64 {
            return self.refuse_as_too_large(&name, kind);
        }
        // This fails on a folder, or on a file that has gone since it was picked.
        let Ok(bytes) = read_as_bytes(&file).await else {
            let message = fill(self.text.file_unreadable, &[("file", &name)]);
            return self.notifier.show(Notice::Problem(message));
        };
        let contents = FileContents::of(&bytes);
        yield_to_browser().await;
        match contents {
            FileContents::Backup(backup) => {
                let notice = self
                    .import(&backup)
                    .await
                    .map_or_else(Notice::BadBackup, |report| describe_import(report, self.text));
                self.notifier.show(notice);
            }
            FileContents::Replay(code) => {
                if let Err(error) = self.open_replay(&code).await {
                    self.notifier.show(Notice::BadReplay(error));
                }
            }
            FileContents::Unknown if kind == FileKind::ReplayOrBackup => {
                self.notifier
                    .show(Notice::Problem(fill(self.text.file_unknown, &[("file", &name)])));
            }
            _ if bytes.len() > levels::LARGEST_FILE => {
                self.refuse_as_too_large(&name, FileKind::LevelSet);
            }
            FileContents::LevelSet | FileContents::Unknown => {
                self.open_level_set(&name, &bytes).await
            }
        }
    }

    fn refuse_as_too_large(&self, name: &str, kind: FileKind) {
        let megabytes = kind.most_bytes() / 1_000_000;
        let message = fill(self.text.file_too_large, &[("file", &name), ("megabytes", &megabytes)]);
        self.notifier.show(Notice::Problem(message));
    }

    async fn import(&self, text: &str) -> Result<ImportReport, FormatError> {
        let backup = Backup::decode(text)?;
        yield_to_browser().await;
        let mut import = self.save_data.read(|data| Import::new(backup, data));
        loop {
            yield_to_browser().await;
            if let Some(report) = self.save_data.update(|data| import.merge_more(data)) {
                return Ok(report);
            }
        }
    }

    async fn open_replay(&self, text: &str) -> Result<(), FormatError> {
        let code = Replay::tidy(text)?;
        yield_to_browser().await;
        let replay = Replay::decode(&code)?;
        yield_to_browser().await;
        if replay.challenge.is_some() {
            self.navigator.push(&Route::Sent(Sent::Challenge, code));
        } else {
            self.navigator.watch(code, replay);
        }
        Ok(())
    }

    async fn open_level_set(&self, name: &str, bytes: &[u8]) {
        let text = self.text;
        let reading = levels::read(bytes);
        yield_to_browser().await;
        let set = LevelSet::new(name.into(), reading.levels);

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
            let set = self.save_data.update(|data| data.identify_level_set(set));
            yield_to_browser().await;
            if self.save_data.update(|data| data.add_level_set(set.clone())).is_err() {
                remarks.push(text.set_not_kept.into());
            }
            yield_to_browser().await;
            let options = Config::from(Campaign::of(set)).query();
            self.navigator.replace(&Route::Game(GameId::Breakout, options));
        }
        if !remarks.is_empty() {
            self.notifier.show(Notice::Problem(remarks.join(" ")));
        }
    }
}

fn describe_import(report: ImportReport, text: &Text) -> Notice {
    if report == ImportReport::default() {
        return Notice::Success(text.imported.into());
    }
    let mut remarks = vec![text.imported_in_part.to_owned()];
    if report.unreadable > 0 {
        remarks.push(fill(text.import_unreadable, &[("count", &report.unreadable)]));
    }
    if report.not_kept > 0 {
        remarks.push(fill(text.import_not_kept, &[("count", &report.not_kept)]));
    }
    if report.records_not_kept {
        remarks.push(text.import_records_not_kept.into());
    }
    Notice::Problem(remarks.join(" "))
}
