//! Sends keys, pads and pointers to the round while it is live, and to the menu on show otherwise.

use std::rc::Rc;

use yew::prelude::*;

use super::use_prompt_effect;
use crate::engine::{Direction, Gesture};
use crate::input::Intent;
use crate::platform::entropy::fresh_seed;
use crate::platform::gamepad::{self, Control, PadEvent};
use crate::platform::keyboard::{self, Key, Stroke};
use crate::platform::{audio, focus, pointer, visibility};
use crate::round::{Command, Phase};
use crate::ui::shell::{Shell, use_shell};

/// Thousandths of a replay that one press of left or right skips.
const SKIM: i32 = 50;

/// Whether the person plays, or watches a replay that they can ask to race.
#[derive(Clone, PartialEq)]
pub enum Seat {
    Player,
    Viewer { race: Callback<()> },
}

#[hook]
pub fn use_controls(phase: Phase, seat: Seat, send: &Callback<Command>) {
    let shell = use_shell();
    // Fingers are followed across the end of a countdown, so this depends on liveness alone.
    let gestures = send.reform(Command::Gesture);
    use_prompt_effect((phase.is_live(), send.clone()), |&(live, _)| {
        live.then(|| pointer::listen(".game-board", move |gesture| gestures.emit(gesture)))
    });
    let keymap = shell.profile().settings.keymap.clone();
    use_prompt_effect((phase, seat, send.clone(), keymap), move |(phase, seat, send, _)| {
        let wiring =
            Rc::new(Wiring { phase: *phase, seat: seat.clone(), send: send.clone(), shell });
        // A replay opened in a background tab has no event to pause it.
        if phase.is_live() && visibility::is_hidden() {
            send.emit(Command::Pause);
        }
        let (keys, pads) = (wiring.clone(), wiring.clone());
        (
            keyboard::listen(move |key| keys.on_key(key)),
            gamepad::listen(move |event| pads.on_pad(event)),
            visibility::on_leave(move || wiring.send.emit(Command::Pause)),
        )
    });
}

/// The controls of a screen that has no round.
#[hook]
pub fn use_menu_controls() {
    let nowhere = use_callback((), |_, ()| {});
    use_controls(Phase::Title, Seat::Player, &nowhere);
    use_primary_focus(true);
}

/// Focuses the screen's default button when it appears, and again whenever `view` changes.
#[hook]
pub fn use_primary_focus(view: bool) {
    use_effect_with(view, |_| focus::focus_primary());
}

struct Wiring {
    phase: Phase,
    seat: Seat,
    send: Callback<Command>,
    shell: Shell,
}

impl Wiring {
    /// Returns whether the key is taken.
    fn on_key(&self, key: &Key) -> bool {
        let keymap = &self.shell.profile().settings.keymap;
        let Some(intent) = keymap.intent(&key.code, &key.name, self.phase.is_live()) else {
            return false;
        };
        match (key.stroke, intent) {
            (Stroke::Down | Stroke::Up, Intent::Confirm) if focus::takes_space() => return false,
            (Stroke::Down, _) => self.act(intent),
            (Stroke::Up, Intent::Steer(player, direction)) => {
                self.send.emit(Command::Gesture(Gesture::Release(player, direction)))
            }
            _ => {}
        }
        true
    }

    fn on_pad(&self, event: PadEvent) {
        let intent = match event {
            PadEvent::Unplugged => return self.send.emit(Command::Pause),
            PadEvent::Up(player, Control::Steer(direction)) => {
                return self.send.emit(Command::Gesture(Gesture::Release(player, direction)));
            }
            PadEvent::Up(..) => return,
            PadEvent::Down(player, Control::Steer(direction)) => Intent::Steer(player, direction),
            PadEvent::Down(_, Control::Start)
                if !matches!(self.phase, Phase::Title | Phase::Over) =>
            {
                Intent::Pause
            }
            PadEvent::Down(_, Control::A | Control::Start) => Intent::Confirm,
            PadEvent::Down(_, Control::B) => Intent::Escape,
            PadEvent::Down(_, Control::X) => Intent::No,
            PadEvent::Down(_, Control::Y) => Intent::Try,
            PadEvent::Down(_, Control::LeftShoulder) => Intent::Slower,
            PadEvent::Down(_, Control::RightShoulder) => Intent::Faster,
        };
        audio::wake();
        self.act(intent);
    }

    fn act(&self, intent: Intent) {
        let Seat::Viewer { race } = &self.seat else { return self.play(intent) };
        self.send.emit(match intent {
            Intent::Try => return race.emit(()),
            _ if self.phase == Phase::Over => return self.play(intent),
            Intent::Steer(_, Direction::Left) => Command::Skim(-SKIM),
            Intent::Steer(_, Direction::Right) => Command::Skim(SKIM),
            Intent::Steer(_, Direction::Up) => Command::Faster,
            Intent::Steer(_, Direction::Down) => Command::Slower,
            Intent::Confirm => return self.play(Intent::Pause),
            Intent::No => Command::Quit,
            _ => return self.play(intent),
        });
    }

    fn play(&self, intent: Intent) {
        let live = self.phase.is_live();
        self.send.emit(match (intent, self.phase) {
            (Intent::Steer(player, direction), _) if live => {
                Command::Gesture(Gesture::Press(player, direction))
            }
            (Intent::Steer(_, direction), _) => return focus::navigate(direction),
            (Intent::Confirm, _) if live => Command::Gesture(Gesture::Act),
            (Intent::Confirm, _) => return focus::activate(),
            (Intent::Pause | Intent::Escape, _) if live => Command::Pause,
            (Intent::Pause | Intent::Escape, Phase::Paused) => Command::Resume,
            (Intent::Restart, _) | (Intent::Yes, Phase::Over) => Command::Restart(fresh_seed()),
            (Intent::No, Phase::Over) => Command::Quit,
            (Intent::No, Phase::Playing) => Command::Gesture(Gesture::Skip),
            (Intent::Escape, _) => return focus::go_back(),
            (Intent::Faster, _) => Command::Faster,
            (Intent::Slower, _) => Command::Slower,
            (Intent::Mute, _) => return self.shell.toggle_mute(),
            _ => return,
        });
    }
}
