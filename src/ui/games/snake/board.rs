//! What is on Snake's board.

use std::rc::Rc;

use yew::prelude::*;

use super::creature::Creature;
use super::food::food_sprites;
use super::grid::Snake;
use super::placement::{cell_style, use_glide};
use crate::engine::{Direction, Game};
use crate::games::snake::outline::position;
use crate::games::snake::{self, picture};
use crate::platform::gamepad;
use crate::round::{Phase, Pilot};
use crate::text::fill;
use crate::ui::components::Effects;
use crate::ui::context::{use_display_prefs, use_save_data};
use crate::ui::games::game_view::BoardProps;

#[component]
pub fn SnakeBoard(props: &BoardProps<snake::Snake>) -> Html {
    let snake = &props.game;
    let board = snake.board();
    let ghost = props.ghost.as_ref();
    let glide = use_glide(Some(snake), props.step_times, props.speed);
    let ghost_glide = use_glide(ghost, props.step_times, props.speed);
    let looks = Rc::from(picture::paint(snake, ghost));
    let needs_hint =
        props.pilot == Pilot::Player && props.phase == Phase::Playing && !snake.has_turned();
    html! {
        <>
            <Snake {looks} width={board.width} walled={!board.wraps} />
            // Under the scene, so that it hides no food.
            if needs_hint {
                <SteeringHint />
            }
            <div class="scene" style={format!("--glide:{}ms", glide.unwrap_or(0))} aria-hidden="true">
                <Effects events={props.events.clone()} />
                if let Some(ghost) = ghost {
                    <Creature snake={ghost.clone()} glide={ghost_glide} class="rival" />
                }
                { food_sprites(snake, glide) }
                <Creature snake={snake.clone()} {glide} next_turn={props.next_turn} is_played=true />
                if let Some(cell) = snake.fatal().filter(|&cell| cell != snake.head()) {
                    <i class="crash" style={cell_style(position(board, cell), 0)} />
                }
            </div>
        </>
    }
}

/// The game that plays behind the title. It has none of the stable markup.
pub fn scenery(snake: &snake::Snake) -> Html {
    let glide = (snake.moves() > 0).then(|| snake.period());
    html! {
        <div class="scene" style={format!("--glide:{}ms", glide.unwrap_or(0))}>
            { food_sprites(snake, glide) }
            <Creature snake={snake.clone()} {glide} />
        </div>
    }
}

/// How to steer on this device.
#[component]
fn SteeringHint() -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let save_data = use_save_data();
    let has_gamepad = *use_memo((), |()| gamepad::is_connected());
    let hint = if has_gamepad {
        text.steer_with_pad.into()
    } else if prefs.is_touch {
        text.steer_by_swiping.into()
    } else {
        let keys = [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
            .map(|direction| save_data.settings().keymap.label(direction));
        fill(text.steer_with_keys, &[("keys", &keys.join(" "))])
    };
    html! { <p class="steering-hint">{ hint }</p> }
}
