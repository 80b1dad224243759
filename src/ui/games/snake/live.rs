//! The Arena in a lobby.

use strum::VariantArray;
use yew::prelude::*;

use super::arena::seat_class;
use super::options::{PaceField, RivalFields, SizeField};
use crate::engine::{Place, Seat};
use crate::games::snake::{Config, MOST_SNAKES, Mode, Pace, SnakeGame};
use crate::live::LiveGameId;
use crate::text::Text;
use crate::ui::components::Picture;
use crate::ui::games::{LiveView, MenuProps};

impl LiveView for SnakeGame {
    const LIVE_ID: LiveGameId = LiveGameId::Arena;
    const PICTURE: Picture = Picture("card-arena", Place::Neon);

    type LobbyRows = ArenaLobbyRows;

    fn live_name(text: &Text) -> &'static str {
        text.arena
    }

    fn points(&self, seat: Seat) -> u32 {
        self.arena().map_or(0, |arena| arena.wins[seat])
    }

    fn seat_class(index: Seat, _: Seat) -> String {
        seat_class(index)
    }

    fn rival_name(config: &Config, seat: Seat, text: &Text) -> Option<&'static str> {
        let Mode::Arena { lineup, .. } = config.mode else { return None };
        let character = lineup.character(seat).filter(|_| seat < lineup.snakes())?;
        Some(text.rival_names[character as usize])
    }
}

#[component]
pub fn ArenaLobbyRows(MenuProps { config, on_choose }: &MenuProps<Config>) -> Html {
    let &Config { mode: Mode::Arena { lineup, size }, pace } = config else {
        return Html::default();
    };
    let on_arena = on_choose
        .reform(|(lineup, size, pace)| Config { mode: Mode::Arena { lineup, size }, pace });
    let paces = Vec::from_iter(Pace::VARIANTS.iter().copied().filter(|&pace| pace != Pace::Step));
    html! {
        <>
            if lineup.players < MOST_SNAKES {
                <RivalFields config={lineup} on_choose={on_arena.reform(move |lineup| (lineup, size, pace))} />
            }
            <PaceField {paces} chosen={pace} on_choose={on_arena.reform(move |pace| (lineup, size, pace))} />
            <SizeField config={size} on_choose={on_arena.reform(move |size| (lineup, size, pace))} />
        </>
    }
}
