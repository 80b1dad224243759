//! What is on Pong's court.

use yew::prelude::*;

use super::calls::Calls;
use super::features::Features;
use super::sprites::sprites;
use crate::engine::Playable;
use crate::games::court::End;
use crate::games::pong::Pong;
use crate::round::EventLog;
use crate::ui::components::{Ambience, Effects};
use crate::ui::games::court::{CourtFloor, SceneryCourt, Sprites};
use crate::ui::games::game_view::BoardProps;

#[component]
pub fn PongBoard(&BoardProps { ref round, step_fraction, place }: &BoardProps<Pong>) -> Html {
    let (pong, events) = (round.game(), round.events());
    let sprites = sprites(pong, events, Some(End::BOTH[round.seats().viewer()]));
    // The style draws each side's points, as decoration.
    let is_match = pong.tuning.points_to_win > 1;
    let [bottom_points, top_points] =
        pong.points.map(|points| is_match.then(|| points.to_string()));
    html! {
        <div class={classes!("court", (pong.seating().players == 2).then_some("versus"))} data-rung={pong.config.rung().map(|rung| rung.number().to_string())}>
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
