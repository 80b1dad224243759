//! What is on Pong's court.

use yew::prelude::*;

use super::calls::Calls;
use super::features::Features;
use super::sprites::sprites;
use crate::games::court::End;
use crate::games::pong::Pong;
use crate::round::EventLog;
use crate::ui::components::{Ambience, Effects};
use crate::ui::games::court::{CourtFloor, SceneryCourt, Sprites};
use crate::ui::games::game_view::BoardProps;

#[component]
pub fn PongBoard(&BoardProps { ref round, step_fraction, place }: &BoardProps<Pong>) -> Html {
    let (pong, events) = (round.game(), round.events());
    let own = End::BOTH[round.seats().viewer()];
    let sprites = sprites(pong, events, Some(own));
    // The style draws each side's points, as decoration.
    let is_match = pong.tuning.points_to_win > 1;
    let [bottom_points, top_points] =
        [own, own.other()].map(|end| is_match.then(|| pong.points[end as usize].to_string()));
    // In a live match each player's own paddle is at the bottom.
    let class = classes!("court", (own == End::Top).then_some("upside-down"));
    html! {
        <div {class} data-rung={pong.config.rung().map(|rung| rung.number().to_string())}>
            <CourtFloor {place} />
            <Ambience />
            <div class="net" data-top={top_points} data-bottom={bottom_points} aria-hidden="true" />
            <Features court={pong.court} />
            <Calls round={round.clone()} />
            <Effects events={events.clone()} />
            <Sprites {sprites} court={pong.tuning.court_size} {step_fraction} />
        </div>
    }
}

#[component]
pub fn PongScenery(&BoardProps { ref round, step_fraction, place }: &BoardProps<Pong>) -> Html {
    let pong = round.game();
    let sprites = sprites(pong, &EventLog::default(), None);
    html! {
        <SceneryCourt size={pong.tuning.court_size} {place} {sprites} {step_fraction}>
            <div class="net" />
            <Features court={pong.court} />
        </SceneryCourt>
    }
}
