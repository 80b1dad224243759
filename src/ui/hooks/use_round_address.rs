//! The address of a round, and the way out of it that leaves it saved.

use yew::prelude::*;

use crate::engine::Playable;
use crate::round::{Setup, Status};
use crate::route::{Query, Route};
use crate::storage::SavedOptions;
use crate::ui::context::{use_navigator, use_save_data};

/// Gives the player's own round the address that reopens it after a reload. Returns the way from
/// that round to its title.
#[hook]
pub fn use_round_address<G: Playable<Config: SavedOptions>>(
    setup: &Setup<G>,
    status: &Status,
) -> Option<Callback<MouseEvent>> {
    let navigator = use_navigator();
    let has_slow_ball_setting = use_save_data().settings().slow_ball;
    let is_race = status.race.is_some();
    let link = if is_race {
        Query::default()
    } else if has_slow_ball_setting {
        // In the address, the slow ball would outlast its setting.
        setup.with_config(setup.config.without_settings()).link()
    } else {
        setup.link()
    };
    let title = Route::Game(G::ID, link);
    let is_own_round = status.is_own_round();

    let address_bar = navigator.clone();
    use_effect_with((title.clone(), is_own_round), move |(title, is_own_round)| {
        // A race keeps the address that holds its rival.
        if *is_own_round && !is_race {
            address_bar.set_title_address(title.clone());
        }
    });
    is_own_round.then(|| Callback::from(move |_| navigator.replace(&title)))
}
