//! The address of a round, and the ways out of it that leave it saved.

use yew::prelude::*;

use crate::round::RoundSummary;
use crate::route::{Query, Route};
use crate::ui::context::{use_navigator, use_save_data};

/// Gives the player's own round the address that reopens it after a reload. Returns the way from
/// that round to its title.
#[hook]
pub fn use_round_address(round: &RoundSummary, is_own_round: bool) -> Option<Callback<MouseEvent>> {
    let navigator = use_navigator();
    let mut link = if round.is_race { Query::default() } else { round.link() };
    // In the address, the slow ball would outlast its setting.
    if use_save_data().settings().slow_ball {
        link = link.without("slow");
    }
    let title = is_own_round.then_some(Route::Game(round.game, link));

    let address = title.clone().filter(|_| !round.is_race);
    let address_bar = navigator.clone();
    use_effect_with(address, move |address| {
        if let Some(address) = address {
            address_bar.set_title_address(address.clone());
        }
    });
    title.map(|title| Callback::from(move |_| navigator.replace(&title)))
}
