//! How a game's screen begins: on its title, on a recording, or where the player left off.

use yew::prelude::*;

use super::title_setup::TitleSetup;
use crate::codec::FormatError;
use crate::platform::clock;
use crate::round::{Loading, Session, Setup, Snapshot};
use crate::route::{Query, ReplayMode, Route};
use crate::storage::{SaveData, SaveIndex, SavedOptions};
use crate::ui::context::{
    Launch, Notice, round_start, use_navigator, use_notifier, use_save_data, use_visit,
};
use crate::ui::games::GameView;
use crate::ui::hooks::{SessionHandle, Time, use_session};

/// The session of a screen, begun as `launch` says. What was wrong with the link becomes a notice.
#[hook]
pub fn use_launch<G: GameView>(launch: &Launch) -> SessionHandle<G> {
    let save_data = use_save_data();
    let navigator = use_navigator();
    let notifier = use_notifier();
    let resumes = use_visit().resumes || matches!(launch, Launch::Play(_));

    let title = use_memo((), |()| {
        let link = match launch {
            Launch::Title(link) | Launch::Play(link) => link.clone(),
            Launch::Recorded(..) | Launch::Resume(_) => Query::default(),
        };
        TitleSetup::<G>::of_link(&link, save_data.index())
    });
    let loading = use_memo((), |()| {
        let left_off = save_data.read(|data| left_off(data, launch, &title.setup, resumes));
        let loading = what_to_load::<G>(launch, left_off, save_data.index())?;
        Ok(loading.map(|loading| loading.with_next_settings(&title.setup.config)))
    });
    let init = || match (&*loading, launch) {
        (Ok(Some(loading)), _) => Session::load(loading.clone(), round_start(), clock::now()),
        (_, Launch::Play(_)) => Session::play(title.setup.clone(), round_start(), clock::now()),
        _ => Session::title(title.setup.clone()),
    };
    let session = use_session(init, Time::Passes);

    let is_title = matches!(launch, Launch::Title(_));
    use_effect_with((), move |()| {
        if let Err(error) = *loading {
            navigator.replace(&Route::Game(G::ID, Query::default()));
            notifier.show(Notice::BadReplay(error));
        } else if is_title
            && matches!(*loading, Ok(None))
            && let Some(table) = save_data.index().cup_with_link(&title.setup.link())
        {
            // The page was loaded again after a round of a cup, whose boards have no title.
            navigator.replace(&table.cup.route());
        } else if is_title {
            title.report_or_remember(&notifier, &save_data);
        }
    });
    session
}

fn what_to_load<G: GameView>(
    launch: &Launch,
    left_off: Option<Snapshot>,
    saved: &SaveIndex,
) -> Result<Option<Loading<G>>, FormatError> {
    let load_levels = |config: &mut G::Config| config.load_levels(saved);
    if let Some(round) = left_off {
        return Loading::resume(round, load_levels).map(Some);
    }
    match launch.clone() {
        Launch::Title(_) | Launch::Play(_) => Ok(None),
        Launch::Recorded(ReplayMode::Replay, replay) => Loading::watch(replay).map(Some),
        Launch::Recorded(ReplayMode::Race, replay) => Loading::race(replay, load_levels).map(Some),
        Launch::Resume(round) => Loading::resume(Snapshot::clone(&round), load_levels).map(Some),
    }
}

/// The unfinished round that opens in place of what the address names. A race has no title on which
/// to offer it, so it opens on any visit, and other rounds only on one that `resumes`.
fn left_off<G: GameView>(
    data: &SaveData,
    launch: &Launch,
    title: &Setup<G>,
    resumes: bool,
) -> Option<Snapshot> {
    match launch {
        Launch::Title(_) | Launch::Play(_) if resumes => {
            data.read_matching(|round| round.began_on(title)).next()
        }
        Launch::Recorded(ReplayMode::Race, rival) => data
            .read_matching(|round| round.is_race && round.seed == rival.seed)
            .find(|round| round.rival.as_ref() == Some(rival)),
        _ => None,
    }
}
