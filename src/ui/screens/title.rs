//! A game's title: what it offers for the chosen options, and what a choice does.

use std::rc::Rc;

use yew::prelude::*;

use super::backdrop::Backdrop;
use super::launch::{TitleLink, unfinished_with};
use super::title_menu::TitleMenu;
use crate::engine::Options;
use crate::platform::clock;
use crate::round::{Action, Challenge, Setup};
use crate::route::{Query, Route};
use crate::storage::{RecordKey, SaveIndex};
use crate::text::{Text, fill};
use crate::ui::components::ModeCard;
use crate::ui::context::{use_navigator, use_notifier, use_save_data, use_text};
use crate::ui::games::GameView;
use crate::ui::labels::best_line;

#[derive(PartialEq, Properties)]
pub struct TitleProps<G: GameView> {
    pub setup: Setup<G>,
    /// The player has chosen other options.
    pub on_setup: Callback<Setup<G>>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Title<G: GameView>(TitleProps { setup, on_setup, on_action }: &TitleProps<G>) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let saved = save_data.index();
    let on_choose = use_on_choose(setup, on_setup.clone());

    let mut menu = G::menu(&setup.config, text);
    menu.tags.extend(link_tags(setup, text));
    for card in &mut menu.modes {
        personalise::<G>(card, saved, text);
    }
    html! {
        <>
            <Backdrop<G> />
            <TitleMenu
                game={G::ID}
                {menu}
                unfinished={unfinished_with(setup, saved).cloned()}
                title_extras={G::title_extras(&setup.config, &on_choose)}
                options_extras={G::options_extras(&setup.config, &on_choose)}
                copy={G::copy_to_edit(&setup.config, text).map(Rc::new)}
                {on_choose}
                {on_action}
            />
        </>
    }
}

/// Makes a card lead to the options last chosen in its mode, and show the progress with them.
fn personalise<G: GameView>(card: &mut ModeCard, saved: &SaveIndex, text: &'static Text) {
    if !card.is_chosen
        && let Some(options) = saved.profile.last_options_of_mode(G::ID, &card.options)
    {
        card.options = options;
    }
    let Setup { config, rules, .. } = TitleLink::<G>::read(&card.options, saved, text).setup;
    let key = RecordKey { game: G::ID, options: config.query(), rules, daily: None };
    card.progress = G::progress(&config, saved, text)
        .unwrap_or_else(|| best_line(&key, &saved.profile, text).into());
}

/// Gives the title other options, and keeps the rest of its link.
#[hook]
fn use_on_choose<G: GameView>(setup: &Setup<G>, on_setup: Callback<Setup<G>>) -> Callback<Query> {
    let text = use_text();
    let save_data = use_save_data();
    let navigator = use_navigator();
    let notifier = use_notifier();
    let extras = setup.extras();
    Callback::from(move |options: Query| {
        let link = options.and(&extras);
        let title = TitleLink::<G>::read(&link, save_data.index(), text);
        notifier.dismiss();
        navigator.set_title_address(Route::Game(G::ID, link));
        title.report_and_remember(&notifier, &save_data);
        on_setup.emit(title.setup);
    })
}

/// The link's seed and autopilot, in words.
fn link_tags<G: GameView>(setup: &Setup<G>, text: &Text) -> Vec<String> {
    let mut tags = Vec::new();
    let challenge = Challenge::of(G::ID, clock::today());
    if !setup.autopilot && challenge.is_met_by(&setup.config.query(), setup.seed) {
        tags.push(text.daily_challenge.into());
    } else if let Some(seed) = setup.seed {
        tags.push(fill(text.seed, &[("seed", &seed)]));
    }
    if setup.autopilot {
        tags.push(text.autopilot.into());
    }
    tags
}
