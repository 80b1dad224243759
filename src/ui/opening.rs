//! Decides how a game opens: on its title, on a recording, or where the player left off.

use super::cartridge::Cartridge;
use super::notice::Notice;
use super::screen::Entry;
use super::shell::Shell;
use crate::codec::FormatError;
use crate::engine::Options;
use crate::platform::clock;
use crate::round::{Action, Loading, Pilot, Setup, Snapshot};
use crate::route::{GameId, LinkError, Query, Route};

pub fn open<G: Cartridge>(entry: &Entry, is_first: bool, shell: &Shell) -> Action<G> {
    let link = match entry {
        Entry::Title(query) => &**query,
        Entry::Recorded(..) => &Query::default(),
    };
    // A bare link opens the options last chosen.
    let last = shell.profile().last_options(G::ID);
    let (mut setup, error) = Setup::<G>::read(if link.is_empty() { &last } else { link });
    note_link(shell, G::ID, link, error, &setup.config.remembered());
    G::personalise(&mut setup.config, shell);

    let unfinished = is_first
        .then(|| left_off(shell, G::ID, entry, &setup.config.query().and(&setup.extras())))
        .flatten();
    let loading = match (unfinished, entry) {
        (Some(round), _) => Loading::resuming(round),
        (None, Entry::Recorded(replay, pilot)) => Loading::beside(replay.clone(), *pilot),
        (None, Entry::Title(_)) => return Action::Open(setup),
    };
    load(loading, shell).unwrap_or(Action::Open(setup))
}

pub fn load<G: Cartridge>(
    loading: Result<Loading<G>, FormatError>,
    shell: &Shell,
) -> Option<Action<G>> {
    loading
        .map(|loading| Action::Load(clock::now(), loading))
        .map_err(|error| refuse(shell, G::ID, error))
        .ok()
}

fn refuse(shell: &Shell, game: GameId, error: FormatError) {
    shell.adjust(&Route::Game(game, Query::default()));
    shell.notify(Notice::Replay(error));
}

/// Reports a bad link, and remembers a good one's options unless it is for one particular round.
fn note_link(
    shell: &Shell,
    game: GameId,
    link: &Query,
    error: Option<LinkError>,
    remembered: &Query,
) {
    let is_for_one_round = ["seed", "autopilot"].iter().any(|key| link.get(key).is_some());
    match error {
        Some(error) => shell.notify(Notice::Link(error)),
        None if link.is_empty()
            || is_for_one_round
            || *remembered == shell.profile().last_options(game) => {}
        None => shell.update(&|profile| profile.remember_options(game, remembered)),
    }
}

/// The unfinished round, if `entry` is where it was being played. `title` is a title's whole query.
fn left_off(shell: &Shell, game: GameId, entry: &Entry, title: &Query) -> Option<Snapshot> {
    shell.with_vault(|data| data.unfinished(game)).filter(|round| match entry {
        Entry::Title(link) => link.is_empty() || round.replay.options.and(&round.extras) == *title,
        Entry::Recorded(raced, pilot) => {
            *pilot == Pilot::Player && round.rival.is_some() && round.replay.link() == raced.link()
        }
    })
}
