//! The options that a title shows: a link's or a menu's, with what the saved data adds.

use crate::engine::Options;
use crate::platform::clock;
use crate::round::Setup;
use crate::route::Query;
use crate::storage::{MissingSet, SaveIndex, SavedOptions};
use crate::ui::context::{Notice, Notifier, SaveDataHandle};
use crate::ui::games::GameView;

pub struct TitleSetup<G: GameView> {
    pub setup: Setup<G>,
    problem: Option<Notice>,
    options_to_remember: Option<G::Config>,
}

impl<G: GameView> TitleSetup<G> {
    /// A link with no options stands for those last chosen.
    pub fn of_link(link: &Query, saved: &SaveIndex) -> Self {
        if link.is_empty() {
            // What is wrong with the last options is no fault of this link's.
            let mut last = saved.profile.last_options::<G>();
            last.go_on(saved);
            let Self { setup, .. } = Self::chosen(Setup::new(last), saved);
            return Self { setup, problem: None, options_to_remember: None };
        }
        let (setup, error) = Setup::read(link);
        let mut title = Self::chosen(setup, saved);
        title.problem = title.problem.or(error.map(Notice::BadLink));
        // The pace of someone else's level is no choice of this player's.
        title.options_to_remember.take_if(|config| config.mode_info().is_for_one_occasion);
        title
    }

    pub fn chosen(mut setup: Setup<G>, saved: &SaveIndex) -> Self {
        let problem = setup
            .config
            .personalise(saved, clock::today())
            .err()
            .map(|MissingSet| Notice::MissingSet);
        let is_for_one_round = setup.seed.is_some() || setup.autopilot;
        let options_to_remember = (!is_for_one_round).then(|| setup.config.clone());
        Self { setup, problem, options_to_remember }
    }

    /// Tells the player what was wrong, or else remembers the options for the next visit.
    pub fn report_or_remember(&self, notifier: &Notifier, save_data: &SaveDataHandle) {
        if let Some(problem) = &self.problem {
            notifier.show(problem.clone());
        } else if let Some(options) = &self.options_to_remember {
            save_data.update(|data| {
                data.update_profile(|profile| profile.remember_options::<G>(options))
            });
        }
    }
}
