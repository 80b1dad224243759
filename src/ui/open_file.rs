//! Opening a file, whatever it holds.

use yew::prelude::*;

use super::breakout::LEVEL_FILE;
use super::notice::Notice;
use super::shell::Shell;
use crate::platform::files::{self, File};
use crate::replay::Replay;
use crate::route::{ReplayMode, Route};
use crate::storage::{LARGEST_BACKUP, is_backup};
use crate::text::{excerpt, fill};

/// A kind of file: the most bytes that it may have, and what to do with its name and contents.
#[derive(Clone, Copy)]
pub struct Opener {
    pub limit: usize,
    pub open: fn(&Shell, &str, &[u8]),
}

/// Of replay files and backups alike. Their contents tell them apart.
pub const EXTENSION: &str = ".tricade";

pub const TRICADE_FILE: Opener = Opener {
    limit: LARGEST_BACKUP,
    open: |shell, _, bytes| {
        let text = String::from_utf8_lossy(bytes);
        if is_backup(&text) {
            let imported = shell.with_vault(|data| data.import(&text));
            return shell.notify(
                imported.map_or_else(Notice::Backup, |()| Notice::Done(shell.text().imported)),
            );
        }
        match Replay::check(&text) {
            Ok(()) => shell.go(&Route::Recorded(ReplayMode::Replay, text.trim().into())),
            Err(error) => shell.notify(Notice::Replay(error)),
        }
    },
};

/// Level sets often have no extension, so they are whatever is not Tricade's own.
pub fn open_dropped(shell: &Shell, file: &File) {
    let opener = if file.name().ends_with(EXTENSION) { TRICADE_FILE } else { LEVEL_FILE };
    opener.open(shell, file);
}

impl Opener {
    pub fn open(self, shell: &Shell, file: &File) {
        let (shell, name) = (shell.clone(), excerpt(&file.name()));
        if file.size() > self.limit as f64 {
            let megabytes = self.limit / 1_000_000;
            return shell.notify(Notice::Other(fill(
                shell.text().file_too_large,
                &[("file", &name), ("megabytes", &megabytes)],
            )));
        }
        files::read(
            file,
            Box::new(move |bytes| match bytes {
                Some(bytes) => (self.open)(&shell, &name, &bytes),
                None => shell
                    .notify(Notice::Other(fill(shell.text().file_unreadable, &[("file", &name)]))),
            }),
        );
    }

    /// A file input that looks like a button.
    pub fn picker(self, shell: &Shell, label: &'static str, is_for_levels: bool) -> Html {
        let onchange = shell.callback(move |shell, event: Event| {
            if let Some(file) = files::picked(&event) {
                self.open(shell, &file);
            }
        });
        html! { <label class="picker">{ label }<input type="file" data-level-file={is_for_levels.then_some("")} {onchange} /></label> }
    }
}
