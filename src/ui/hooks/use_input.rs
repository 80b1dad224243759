//! Sends keys, gamepads and pointers to the round while it is live, and to the menu otherwise.

use yew::prelude::*;

use super::{RoundHandle, round_start};
use crate::engine::Game;
use crate::input::{Control, Meaning, PointerTracker, Situation, Stroke, meaning};
use crate::platform::{audio, focus, pointer, visibility};
use crate::round::{Action, Pilot};
use crate::ui::context::{DeviceEvent, SaveDataHandle, use_device_events, use_save_data};

/// The input of a game's screen. `on_race` is called to race the replay that is being watched.
#[hook]
pub fn use_input<G: Game>(
    round: &RoundHandle<G>,
    on_action: Callback<Action>,
    on_race: Callback<()>,
) {
    // A replay opened in a background tab has no event to pause it.
    let pause = on_action.reform(|()| Action::Pause);
    use_effect_with(round.current().phase().is_live(), move |&is_live| {
        if is_live && visibility::is_hidden() {
            pause.emit(());
        }
    });

    let pointers = use_mut_ref(PointerTracker::default);
    let handler = InputHandler { save_data: use_save_data(), on_action, on_race };
    let round = round.clone();
    use_device_events(Callback::from(move |event| {
        // Read now and not at the render, so that a key follows from the one just before it.
        let round = round.current();
        let situation =
            Situation { phase: round.phase(), is_replay: round.pilot() == Pilot::Replay };
        handler.handle(event, situation, &mut pointers.borrow_mut())
    }));
}

/// The input of a screen that has no round.
#[hook]
pub fn use_menu_input() {
    let handler = InputHandler {
        save_data: use_save_data(),
        on_action: Callback::noop(),
        on_race: Callback::noop(),
    };
    use_device_events(Callback::from(move |event| {
        handler.handle(event, Situation::MENU, &mut PointerTracker::default())
    }));
}

struct InputHandler {
    save_data: SaveDataHandle,
    on_action: Callback<Action>,
    on_race: Callback<()>,
}

impl InputHandler {
    /// Returns whether the event is kept from the browser.
    fn handle(
        &self,
        event: DeviceEvent,
        situation: Situation,
        pointers: &mut PointerTracker,
    ) -> bool {
        let is_live = situation.phase.is_live();
        match event {
            DeviceEvent::Key(key) => {
                let keymap = &self.save_data.settings().keymap;
                let Some(control) = keymap.control(&key.code, &key.key, is_live) else {
                    return false;
                };
                // The browser presses a focused button with Space by itself.
                if control == Control::Confirm
                    && key.stroke != Stroke::Repeat
                    && focus::takes_space()
                {
                    return false;
                }
                self.carry_out(meaning(control, key.stroke, situation));
            }
            DeviceEvent::Pad(control, stroke) => {
                audio::wake();
                self.carry_out(meaning(control, stroke, situation));
            }
            DeviceEvent::Pointer(sample) if is_live => {
                let Some(board) = pointer::bounds_of(".game-board") else { return false };
                for gesture in pointers.track(sample, board) {
                    self.on_action.emit(Action::Gesture(gesture));
                }
            }
            DeviceEvent::Pointer(_) => *pointers = PointerTracker::default(),
            DeviceEvent::Interrupted => self.on_action.emit(Action::Pause),
        }
        true
    }

    fn carry_out(&self, meaning: Option<Meaning>) {
        match meaning {
            Some(Meaning::Round(action)) => self.on_action.emit(action),
            Some(Meaning::Restart) => self.on_action.emit(Action::Restart(round_start())),
            Some(Meaning::Race) => self.on_race.emit(()),
            Some(Meaning::MoveFocus(direction)) => focus::navigate(direction),
            Some(Meaning::PressButton) => focus::activate(),
            Some(Meaning::GoBack) => focus::go_back(),
            Some(Meaning::ToggleMute) => self.save_data.toggle_mute(),
            None => {}
        }
    }
}
