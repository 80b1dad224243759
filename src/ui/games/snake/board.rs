//! What is on Snake's board.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use super::arena::ArenaSigns;
use super::briefing::MoveCounter;
use super::clock::{Clock, is_timed};
use super::creature::Creature;
use super::grid::Snake;
use super::items::Items;
use super::journey::world_class;
use super::skins::skin_class;
use super::sprite::{cell_style, use_glide};
use crate::games::snake::SnakeGame;
use crate::games::snake::journey::STAGES_PER_WORLD;
use crate::platform::gamepad;
use crate::progress::RecordKey;
use crate::round::{Phase, Pilot};
use crate::text::fill;
use crate::ui::components::Effects;
use crate::ui::context::{use_display_prefs, use_save_data};
use crate::ui::games::game_view::BoardProps;
use crate::view::labels::steering_keys;
use crate::view::snake::body_shape::position;
use crate::view::snake::cells;

#[component]
pub fn SnakeBoard(&BoardProps { ref round, step_fraction }: &BoardProps<SnakeGame>) -> Html {
    let (game, seats) = (round.game(), round.seats());
    let board = game.board();
    let prefs = use_display_prefs();
    let ghost = round.ghost().map(Rc::as_ref);
    let glide = use_glide(Some(game), step_fraction, round.speed());
    let ghost_glide = use_glide(ghost, step_fraction, round.speed());
    let looks = Rc::from(cells::looks(game, ghost));
    let has_steered =
        if game.level().is_some() { game.body().moves > 0 } else { game.has_turned() };
    let is_unsteered = round.pilot() == Pilot::Player && !has_steered;
    // In a match the colours tell the snakes apart.
    let skin =
        (prefs.skin > 0 && game.arena().is_none()).then(|| AttrValue::from(skin_class(prefs.skin)));
    let needs_hint = is_unsteered && round.phase() == Phase::Playing && game.arena().is_none();
    let colours = game.config().stage().map(|stage| world_class(stage / STAGES_PER_WORLD));
    let crash =
        game.body().fatal.filter(|&cell| cell != game.body().head() && game.arena().is_none());
    html! {
        <>
            <Snake {looks} width={board.width} walled={!board.wraps} class={classes!(colours)} />
            // Under the scene, so that it hides no food.
            if needs_hint {
                <SteeringHint is_above_board={has_hint_above(game)} />
            }
            <div class={classes!("scene", game.arena().map(|_| "arena"))} style={format!("--glide:{}ms", glide.unwrap_or(0))} aria-hidden="true">
                <Effects events={round.events().clone()} />
                if let Some(ghost) = round.ghost() {
                    <Creature game={ByAddress(ghost.clone())} glide={ghost_glide} class="rival" />
                }
                <Items game={ByAddress(game.clone())} is_gliding={glide.is_some()} />
                <div>
                    for index in 0..game.bodies().len() {
                        <Creature
                            game={ByAddress(game.clone())}
                            {index}
                            {glide}
                            next_turn={seats.next_turn(index)}
                            is_played={index == seats.viewer()}
                            skin={skin.clone()}
                        />
                    }
                </div>
                if let Some(cell) = crash {
                    <i class="crash" style={cell_style(position(board, cell), 0)} />
                }
            </div>
            if game.arena().is_some() {
                <ArenaSigns round={round.clone()} />
            } else if let Some(level) = game.level() {
                <MoveCounter level={ByAddress(level.clone())} moves={game.body().moves as u32} is_alive={game.body().is_alive()} />
            } else if is_timed(game, prefs) {
                <Clock clock={game.stopwatch()} record={RecordKey::latest::<SnakeGame>(game.config())} />
            }
        </>
    }
}

#[component]
pub fn SnakeScenery(props: &BoardProps<SnakeGame>) -> Html {
    let game = props.round.game();
    let glide = (game.body().moves > 0).then(|| game.move_time());
    html! {
        <div class="scene" style={format!("--glide:{}ms", glide.unwrap_or(0))}>
            <Items game={ByAddress(game.clone())} is_gliding={glide.is_some()} />
            <Creature game={ByAddress(game.clone())} {glide} />
        </div>
    }
}

/// The walls of a level or a maze are studied before the first turn, so nothing may cover them.
pub fn has_hint_above(game: &SnakeGame) -> bool {
    game.level().is_some() || game.rules().maze.is_some()
}

#[derive(PartialEq, Properties)]
struct SteeringHintProps {
    is_above_board: bool,
}

/// How to steer on this device.
#[component]
fn SteeringHint(props: &SteeringHintProps) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let save_data = use_save_data();
    let has_gamepad = *use_memo((), |()| gamepad::count() > 0);
    let hint = if has_gamepad {
        text.steer_with_pad.into()
    } else if prefs.is_touch {
        text.steer_by_swiping.into()
    } else {
        fill(text.steer_with_keys, &[("keys", &steering_keys(&save_data.settings().keymap))])
    };
    let class = classes!("steering-hint", props.is_above_board.then_some("above"));
    html! { <p {class}>{ hint }</p> }
}
