//! Opening a level file, and saying what was wrong with it.

use std::rc::Rc;

use crate::engine::Options;
use crate::games::breakout::levels::{self, Cause, Damage, LevelSet};
use crate::games::breakout::{Config, Mode};
use crate::platform::focus;
use crate::route::{GameId, Route};
use crate::text::{Text, fill};
use crate::ui::notice::Notice;
use crate::ui::open_file::Opener;
use crate::ui::shell::Shell;

pub const LEVEL_FILE: Opener = Opener { limit: levels::LARGEST_FILE, open };

pub fn campaign_route(set_id: u32) -> Route {
    Route::Game(GameId::Breakout, Config { set_id, ..Config::new(Mode::Campaign) }.query())
}

fn open(shell: &Shell, name: &str, bytes: &[u8]) {
    let (text, reading) = (shell.text(), levels::read(bytes));
    let mut remarks = Vec::new();
    remarks.extend(reading.damage.map(|damage| describe(damage, text)));
    remarks.extend(
        (reading.skipped > 0).then(|| fill(text.levels_skipped, &[("count", &reading.skipped)])),
    );
    match LevelSet::new(name.into(), reading.levels).map(Rc::new) {
        None => remarks.insert(0, fill(text.no_levels, &[("file", &name)])),
        Some(set) => {
            remarks.extend(
                reading
                    .damage
                    .map(|_| fill(text.levels_before_damage, &[("count", &set.levels.len())])),
            );
            let stored = shell.with_vault(|data| data.add_level_set(set.clone()));
            remarks.extend(stored.err().map(|_| text.set_not_kept.into()));
            shell.adjust(&campaign_route(set.id));
            // So that Space now starts the set, and does not ask for another file.
            focus::focus_primary();
        }
    }
    if !remarks.is_empty() {
        shell.notify(Notice::Other(remarks.join(" ")));
    }
}

fn describe(Damage { line, cause }: Damage, text: &Text) -> String {
    match cause {
        Cause::Expected(keyword) => {
            fill(text.line_expected, &[("line", &line), ("keyword", &keyword)])
        }
        Cause::ShortRow => fill(text.line_short, &[("line", &line)]),
        Cause::CutShort => fill(text.line_cut, &[("line", &line)]),
    }
}
