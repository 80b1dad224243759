//! Decides how a game opens: on its title, on a recording, or where the player left off.

use super::cartridge::Cartridge;
use super::notice::Notice;
use super::screen::Entry;
use super::shell::Shell;
use crate::engine::Options;
use crate::platform::clock;
use crate::round::{Action, Loading, Pilot, Setup, Snapshot};
use crate::route::{Query, Route};

/// After a reload, an unfinished round that the link leads to comes back paused.
pub fn open<G: Cartridge>(entry: &Entry, is_first: bool, shell: &Shell) -> Action<G> {
    let unfinished = is_first.then(|| shell.with_vault(|vault| vault.unfinished(G::ID))).flatten();
    match entry {
        Entry::Title(query) => {
            let setup = read_link::<G>(query, shell);
            let is_same = |round: &Snapshot| {
                round.replay.options == setup.config.query() && round.extras == setup.extras()
            };
            let unfinished = unfinished.filter(|round| query.is_empty() || is_same(round));
            unfinished.and_then(|round| resume(round, shell)).unwrap_or(Action::Open(setup))
        }
        Entry::Recorded(replay, pilot) => {
            let is_same_race = |round: &Snapshot| {
                *pilot == Pilot::Player
                    && round.rival.is_some()
                    && round.replay.link() == replay.link()
            };
            let resumed = unfinished.filter(is_same_race).and_then(|round| resume(round, shell));
            resumed.unwrap_or_else(|| match Loading::beside(replay.clone(), *pilot) {
                Ok(loading) => Action::Load(clock::now(), loading),
                Err(error) => {
                    shell.adjust(&Route::Game(G::ID, Query::default()));
                    shell.notify(Notice::Replay(error));
                    Action::Open(read_link(&Query::default(), shell))
                }
            })
        }
    }
}

pub fn resume<G: Cartridge>(round: Snapshot, shell: &Shell) -> Option<Action<G>> {
    let loading = Loading::resuming(round).map_err(|error| shell.notify(Notice::Replay(error)));
    loading.ok().map(|loading| Action::Load(clock::now(), loading))
}

/// A bare link opens the options last chosen. A link for one particular round leaves those alone.
fn read_link<G: Cartridge>(query: &Query, shell: &Shell) -> Setup<G> {
    let last = shell.profile().last_options(G::ID);
    let (mut setup, error) = Setup::<G>::read(if query.is_empty() { &last } else { query });
    let lasting = setup.config.lasting();
    match error {
        Some(error) => shell.notify(Notice::Link(error)),
        None if query.is_empty() || !setup.extras().is_empty() || lasting == last => {}
        None => shell.update(&|profile| profile.remember_options(G::ID, &lasting)),
    }
    G::personalise(&mut setup.config, shell);
    setup
}
