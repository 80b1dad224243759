//! How a game's screen begins: on its title, on a recording, or where the player left off.

use std::rc::Rc;

use yew::prelude::*;

use crate::codec::FormatError;
use crate::engine::{DESIGN, Options};
use crate::platform::clock;
use crate::round::{Action, Loading, Round, RoundSummary, Setup, Snapshot};
use crate::route::{Query, ReplayMode, Route};
use crate::storage::{SaveData, SaveIndex, UnfinishedRound};
use crate::text::Text;
use crate::ui::context::{
    Launch, Notice, Notifier, SaveDataHandle, use_navigator, use_notifier, use_save_data, use_text,
    use_visit,
};
use crate::ui::games::GameView;
use crate::ui::hooks::{RoundHandle, round_start, use_round};

/// The round of a screen, begun as `launch` says. What was wrong with the link becomes a notice.
#[hook]
pub fn use_launch<G: GameView>(launch: &Launch) -> RoundHandle<G> {
    let text = use_text();
    let save_data = use_save_data();
    let navigator = use_navigator();
    let notifier = use_notifier();
    let resumes = use_visit().resumes || matches!(launch, Launch::Play(_));

    let title = use_memo((), |()| {
        let link = match launch {
            Launch::Title(link) | Launch::Play(link) => link.clone(),
            Launch::Recorded(..) | Launch::Resume(_) => Query::default(),
        };
        TitleLink::<G>::read(&link, save_data.index(), text)
    });
    let loading = use_memo((), |()| {
        let left_off = save_data.read(|data| left_off(data, launch, &title.setup, resumes));
        recording_to_load::<G>(launch, left_off, save_data.index())
    });
    let round = use_round(|| match &*loading {
        Ok(Some(loading)) => Round::load(loading.clone(), round_start(), clock::now()),
        Ok(None) | Err(_) => {
            let on_title = Round::new(title.setup.clone());
            let start = matches!(launch, Launch::Play(_)).then(|| Action::Start(round_start()));
            start.and_then(|start| on_title.reduce(start, clock::now())).unwrap_or(on_title)
        }
    });

    let is_title = matches!(launch, Launch::Title(_));
    use_effect_with((), move |()| {
        if let Err(error) = *loading {
            navigator.replace(&Route::Game(G::ID, Query::default()));
            notifier.show(Notice::BadReplay(error));
        } else if is_title {
            title.report_and_remember(&notifier, &save_data);
        }
    });
    round
}

fn recording_to_load<G: GameView>(
    launch: &Launch,
    left_off: Option<Snapshot>,
    saved: &SaveIndex,
) -> Result<Option<Loading<G>>, FormatError> {
    let use_saved = |config: &mut G::Config| G::use_saved_levels(config, saved);
    if let Some(round) = left_off {
        return Loading::resume(round, use_saved).map(Some);
    }
    match launch.clone() {
        Launch::Title(_) | Launch::Play(_) => Ok(None),
        Launch::Recorded(ReplayMode::Replay, replay) => Loading::watch(replay).map(Some),
        Launch::Recorded(ReplayMode::Race, replay) => Loading::race(replay, use_saved).map(Some),
        Launch::Resume(round) => Loading::resume(Snapshot::clone(&round), use_saved).map(Some),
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
            data.unfinished(unfinished_with(title, data.index())?).ok()
        }
        Launch::Recorded(ReplayMode::Race, rival) => {
            let rounds = data.index().unfinished.iter();
            rounds
                .filter(|round| round.summary.is_race && round.summary.seed == rival.seed)
                .filter_map(|round| data.unfinished(round).ok())
                .find(|round| round.rival.as_ref() == Some(rival))
        }
        _ => None,
    }
}

/// The latest unfinished round that was started from a title like this one.
pub fn unfinished_with<'a, G: GameView>(
    title: &Setup<G>,
    saved: &'a SaveIndex,
) -> Option<&'a Rc<UnfinishedRound>> {
    // The slow ball is a setting, which may have been changed since.
    let link = title.config.query().and(&title.extras()).without("slow");
    let matches = |round: &RoundSummary| {
        round.game == G::ID
            && !round.is_race
            && !round.pilot.is_watched()
            && round.link().without("slow") == link
    };
    saved.unfinished.iter().find(|round| matches(&round.summary))
}

/// The link of a title, read with the player's saved data.
pub struct TitleLink<G: GameView> {
    pub setup: Setup<G>,
    problem: Option<Notice>,
    options_to_remember: Option<Query>,
}

impl<G: GameView> TitleLink<G> {
    /// A link with no options stands for those last chosen.
    pub fn read(link: &Query, saved: &SaveIndex, text: &Text) -> Self {
        let last_options = saved.profile.last_options(G::ID);
        let (mut setup, error) =
            Setup::<G>::read(if link.is_empty() { &last_options } else { link });
        let missing = G::personalise(Rc::make_mut(&mut setup.config), saved, text).err();
        // What is wrong with the last options is no fault of this link's.
        let problem = missing.or(error.map(Notice::BadLink)).filter(|_| !link.is_empty());

        let is_for_one_round =
            ["seed", "autopilot", DESIGN].iter().any(|key| link.get(key).is_some())
                || link.get("mode") == Some("daily");
        let is_a_choice = !link.is_empty() && !is_for_one_round && problem.is_none();
        let options_to_remember = is_a_choice.then(|| setup.config.remembered());
        Self { setup, problem, options_to_remember }
    }

    pub fn report_and_remember(&self, notifier: &Notifier, save_data: &SaveDataHandle) {
        if let Some(options) = &self.options_to_remember {
            save_data.update(|data| {
                data.update_profile(|profile| profile.remember_options(G::ID, options))
            });
        }
        if let Some(problem) = &self.problem {
            notifier.show(problem.clone());
        }
    }
}
