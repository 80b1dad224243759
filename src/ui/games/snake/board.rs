//! What is on Snake's board.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use super::arena::ArenaSigns;
use super::clock::{Clock, is_timed};
use super::grid::Snake;
use super::ground::Ground;
use super::moves_bar::MovesBar;
use super::puzzle_signs::PuzzleSigns;
use super::scene::Scene;
use super::steering_hint::{SteeringHint, hint_spot};
use super::world_card::WorldCard;
use crate::engine::Feat;
use crate::games::snake::journey::STAGES_PER_WORLD;
use crate::games::snake::{SnakeGame, Twist};
use crate::progress::RecordKey;
use crate::round::{Phase, Pilot};
use crate::ui::context::{use_display_prefs, use_save_data};
use crate::ui::games::game_view::BoardProps;
use crate::view::snake::cells;

#[component]
pub fn SnakeBoard(&BoardProps { ref round, step_fraction, place }: &BoardProps<SnakeGame>) -> Html {
    let game = round.game();
    let prefs = use_display_prefs();
    let save_data = use_save_data();
    let looks = Rc::from(cells::looks(game, round.ghost().map(Rc::as_ref)));
    let has_steered =
        if game.level().is_some() { game.body().moves > 0 } else { game.has_turned() };
    let is_unsteered =
        round.pilot() == Pilot::Player && round.phase() == Phase::Playing && !has_steered;
    let new_world = game.config().stage().and_then(|stage| {
        let is_new = stage.is_multiple_of(STAGES_PER_WORLD)
            && save_data.progress().rank(Feat::Stage(stage)) == 0;
        (is_new && is_unsteered && round.uncounted().is_none()).then_some(stage / STAGES_PER_WORLD)
    });
    html! {
        <>
            <Ground board={game.board().clone()} is_still={game.rules().twists.contains(Twist::Fog)} />
            <Snake {looks} width={game.board().width} />
            // Under the scene, so that it hides no food.
            if is_unsteered && game.arena().is_none() || round.awaits_direction() && round.phase().is_live() {
                <SteeringHint spot={hint_spot(game, prefs)} is_waiting={round.awaits_direction()} is_puzzle={game.puzzle().is_some()} />
            }
            <Scene round={round.clone()} {step_fraction} {place} is_played=true />
            if let Some(world) = new_world {
                <WorldCard {world} />
            }
            if game.arena().is_some() {
                <ArenaSigns round={round.clone()} />
            } else if let Some(state) = game.puzzle() {
                <PuzzleSigns round={round.clone()} puzzle={ByAddress(state.puzzle.clone())} />
            } else if let Some(level) = game.level() {
                <MovesBar level={ByAddress(level.clone())} moves={game.body().moves as u32} />
            } else if is_timed(game, prefs) {
                <Clock clock={game.stopwatch()} record={RecordKey::latest::<SnakeGame>(game.config())} />
            }
        </>
    }
}

#[component]
pub fn SnakeScenery(
    &BoardProps { ref round, step_fraction, place }: &BoardProps<SnakeGame>,
) -> Html {
    html! {
        <>
            <Ground board={round.game().board().clone()} />
            <Scene round={round.clone()} {step_fraction} {place} is_played=false />
        </>
    }
}
