//! The line that tells how to steer, and where it stands.

use yew::prelude::*;

use crate::games::snake::{SnakeGame, Twist};
use crate::text::fill;
use crate::ui::context::{DisplayPrefs, use_display_prefs, use_save_data};
use crate::ui::games::GameView;
use crate::view::labels::steering_keys;

/// The walls of a level or a maze are studied before the first turn, so nothing may cover them. Fog
/// would cover the hint.
pub fn has_hint_above(game: &SnakeGame) -> bool {
    game.level().is_some()
        || game.rules().maze.is_some()
        || game.rules().twists.contains(Twist::Fog)
}

/// The class that keeps the hint clear of the walls and of the head.
pub fn hint_spot(game: &SnakeGame, prefs: DisplayPrefs) -> Option<&'static str> {
    let board = game.board();
    let (x, y) = board.position(game.body().head());
    let (down, height) = if game.is_turned(prefs) { (x, board.width) } else { (y, board.height) };
    if has_hint_above(game) { Some("above") } else { (3 * down >= 2 * height).then_some("high") }
}

#[derive(PartialEq, Properties)]
pub struct SteeringHintProps {
    pub spot: Option<&'static str>,
    /// The round stands still until it is steered.
    pub is_waiting: bool,
    pub is_puzzle: bool,
}

/// How to steer on this device.
#[component]
pub fn SteeringHint(props: &SteeringHintProps) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let save_data = use_save_data();
    let has_gamepad = prefs.gamepads > 0;
    let hint = if props.is_waiting {
        text.steer_to_go_on.into()
    } else if has_gamepad {
        text.steer_with_pad.into()
    } else if prefs.is_touch && props.is_puzzle {
        text.move_by_swiping.into()
    } else if prefs.is_touch {
        text.steer_by_swiping.into()
    } else {
        fill(text.steer_with_keys, &[("keys", &steering_keys(&save_data.settings().keymap))])
    };
    html! { <p class={classes!("steering-hint", props.spot)}>{ hint }</p> }
}
