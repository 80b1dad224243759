//! The address of a round, and the way out of it that leaves it saved.

use yew::prelude::*;

use crate::engine::{Options, Playable};
use crate::round::{Round, Session};
use crate::route::{Query, Route};
use crate::storage::SavedOptions;
use crate::ui::context::{use_navigator, use_save_data};

/// Gives the player's own round the address that reopens it after a reload. Returns the way from
/// that round to its title.
#[hook]
pub fn use_round_address<G: Playable<Config: SavedOptions>>(
    session: &Session<G>,
) -> Option<Callback<MouseEvent>> {
    let navigator = use_navigator();
    let has_slow_ball_setting = use_save_data().settings().slow_ball;
    let own_round = session.round().filter(|round| !round.pilot().is_watched());
    let is_race = own_round.is_some_and(|round| round.is_race());
    let title = use_memo((own_round.map(|round| round.id()), has_slow_ball_setting), |_| {
        own_round.map(|round| Route::Game(G::ID, title_link(round, has_slow_ball_setting)))
    });

    let address_bar = navigator.clone();
    use_effect_with(title.clone(), move |title| {
        // A race keeps the address that holds its rival.
        if let Some(title) = &**title
            && !is_race
        {
            address_bar.set_title_address(title.clone());
        }
    });
    let on_finish_later = use_memo(title, |title| {
        Option::clone(title).map(|title| Callback::from(move |_| navigator.replace(&title)))
    });
    Option::clone(&on_finish_later)
}

fn title_link<G: Playable<Config: SavedOptions>>(
    round: &Round<G>,
    has_slow_ball_setting: bool,
) -> Query {
    let setup = round.next_setup();
    if round.is_race() {
        Query::default()
    } else if has_slow_ball_setting {
        // In the address, the slow ball would outlast its setting.
        setup.without_settings().link()
    } else {
        setup.with_config(setup.config.without_unlocks()).link()
    }
}
