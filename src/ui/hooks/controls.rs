//! Sends each key to the round while it is live, and to the menu on show otherwise.

use yew::prelude::*;

use super::use_prompt_effect;
use crate::engine::Gesture;
use crate::platform::entropy::fresh_seed;
use crate::platform::keyboard::{self, Key, Stroke};
use crate::platform::{focus, pointer, visibility};
use crate::profile::{Intent, Keymap};
use crate::round::{Command, Phase};

#[hook]
pub fn use_round_controls(phase: Phase, send: &Callback<Command>) {
    let send = send.clone();
    use_prompt_effect(phase, move |&phase| {
        let (pause, gestures) = (send.clone(), send.reform(Command::Gesture));
        (
            visibility::on_leave(move || pause.emit(Command::Pause)),
            phase
                .is_live()
                .then(|| pointer::listen(".game-board", move |gesture| gestures.emit(gesture))),
            keyboard::listen(move |key| on_key(key, phase, &send)),
        )
    });
}

/// Focuses the screen's default button when it appears, and again whenever `view` changes.
#[hook]
pub fn use_primary_focus(view: bool) {
    use_effect_with(view, |_| focus::focus_primary());
}

fn on_key(key: &Key, phase: Phase, send: &Callback<Command>) -> bool {
    let intent = Keymap::default().intent(&key.code, &key.name, phase.is_live());
    let Some(intent) = intent else { return false };
    match (key.stroke, intent) {
        (Stroke::Down | Stroke::Up, Intent::Confirm) if focus::takes_space() => return false,
        (Stroke::Down, _) => act(intent, phase, send),
        (Stroke::Up, Intent::Steer(hand, direction)) => {
            send.emit(Command::Gesture(Gesture::Release(hand, direction)))
        }
        _ => {}
    }
    true
}

fn act(intent: Intent, phase: Phase, send: &Callback<Command>) {
    let live = phase.is_live();
    send.emit(match (intent, phase) {
        (Intent::Steer(hand, direction), _) if live => {
            Command::Gesture(Gesture::Press(hand, direction))
        }
        (Intent::Steer(_, direction), _) => return focus::navigate(direction),
        (Intent::Confirm, _) if live => Command::Gesture(Gesture::Act),
        (Intent::Confirm, _) => return focus::activate(),
        (Intent::Pause | Intent::Escape, _) if live => Command::Pause,
        (Intent::Pause | Intent::Escape, Phase::Paused) => Command::Resume,
        (Intent::Restart, _) | (Intent::Yes, Phase::Over) => Command::Restart(fresh_seed()),
        (Intent::No, Phase::Over) => Command::Quit,
        (Intent::Escape, _) => return focus::go_back(),
        _ => return,
    });
}
