//! What is on Snake's board.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use super::arena::ArenaSigns;
use super::briefing::move_counter;
use super::clock::{Clock, is_timed};
use super::creature::Creature;
use super::grid::Snake;
use super::items::item_sprites;
use super::journey::world_class;
use super::placement::{cell_style, use_glide};
use super::skins::skin_class;
use crate::engine::Options;
use crate::games::snake::journey::STAGES_PER_WORLD;
use crate::games::snake::outline::position;
use crate::games::snake::{self, picture};
use crate::platform::gamepad;
use crate::round::{Phase, Pilot};
use crate::text::fill;
use crate::ui::components::Effects;
use crate::ui::context::{use_display_prefs, use_save_data};
use crate::ui::games::game_view::BoardProps;
use crate::ui::labels::steering_keys;

#[component]
pub fn SnakeBoard(props: &BoardProps<snake::Snake>) -> Html {
    let world = &props.game;
    let board = world.board();
    let prefs = use_display_prefs();
    let ghost = props.ghost.as_deref().map(Rc::as_ref);
    let glide = use_glide(Some(world), props.progress, props.speed);
    let ghost_glide = use_glide(ghost, props.progress, props.speed);
    let looks = Rc::from(picture::paint(world, ghost));
    let has_steered =
        if world.level().is_some() { world.body().moves > 0 } else { world.has_turned() };
    let is_unsteered = props.pilot == Pilot::Player && !has_steered;
    // In a match the colours tell the snakes apart.
    let skin = (prefs.skin > 0 && world.arena().is_none())
        .then(|| AttrValue::from(skin_class(prefs.skin)));
    let needs_hint = is_unsteered && props.phase == Phase::Playing && world.arena().is_none();
    let colours = world.config().stage.map(|stage| world_class(stage / STAGES_PER_WORLD));
    let crash = world.body().fatal.filter(|&cell| cell != world.body().head());
    html! {
        <>
            <Snake {looks} width={board.width} walled={!board.wraps} class={classes!(colours)} />
            // Under the scene, so that it hides no food.
            if needs_hint {
                <SteeringHint is_above_board={world.level().is_some()} />
            }
            <div class={classes!("scene", world.arena().map(|_| "arena"))} style={format!("--glide:{}ms", glide.unwrap_or(0))} aria-hidden="true">
                <Effects events={props.events.clone()} />
                if let Some(ghost) = &props.ghost {
                    <Creature world={ghost.clone()} glide={ghost_glide} class="rival" />
                }
                { item_sprites(world, glide) }
                <div>
                    for index in 0..world.bodies().len() {
                        <Creature
                            world={world.clone()}
                            {index}
                            {glide}
                            next_turn={props.next_turns.get(index).copied().flatten()}
                            is_played={index == 0}
                            skin={skin.clone()}
                        />
                    }
                </div>
                if let Some(cell) = crash.filter(|_| world.arena().is_none()) {
                    <i class="crash" style={cell_style(position(board, cell), 0)} />
                }
            </div>
            if world.arena().is_some() {
                <ArenaSigns world={world.clone()} is_watched={props.pilot.is_watched()} />
            } else if let Some(level) = world.level() {
                { move_counter(world, level, prefs.text()) }
            } else if is_timed(world, prefs) {
                <Clock clock={world.clock()} options={world.config().query()} />
            }
        </>
    }
}

/// The game that plays behind the title. It has none of the stable markup.
pub fn scenery(world: &Rc<snake::Snake>) -> Html {
    let glide = (world.body().moves > 0).then(|| world.move_time());
    html! {
        <div class="scene" style={format!("--glide:{}ms", glide.unwrap_or(0))}>
            { item_sprites(world, glide) }
            <Creature world={ByAddress(world.clone())} {glide} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SteeringHintProps {
    /// A level is studied before the first move, so nothing may cover its walls.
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
