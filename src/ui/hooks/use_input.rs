//! Sends keys, gamepads and pointers to the round while it is live, and to the menu otherwise.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::{SessionHandle, use_listener};
use crate::engine::{Gesture, Playable};
use crate::input::{Control, Meaning, PointerTracker, Situation, Stroke, meaning, pad_meaning};
use crate::platform::{audio, focus, keyboard, pointer, visibility};
use crate::round::Action;
use crate::ui::context::{
    DeviceEvent, SaveDataHandle, round_start, use_device_events, use_go_back, use_save_data,
};

/// The input of a game's screen. Pointers are measured against `board`, and `on_race_key` is called for
/// the key that races a replay.
#[hook]
pub fn use_input<G: Playable>(
    session: &SessionHandle<G>,
    board: NodeRef,
    on_action: Callback<Action>,
    on_race_key: Callback<()>,
) {
    // A replay opened in a background tab has no event to pause it.
    let pause = on_action.reform(|()| Action::Pause);
    use_effect_with(Situation::of(&session.current()).is_live(), move |&is_live| {
        if is_live && visibility::is_hidden() {
            pause.emit(());
        }
    });

    // Ctrl+Z. A round that is no puzzle ignores the action.
    let undo = on_action.reform(|()| Action::Undo);
    use_listener(keyboard::on_shortcut, move |(key, has_shift): (String, bool)| {
        let undoes = key == "z" && !has_shift;
        if undoes {
            undo.emit(());
        }
        undoes
    });

    let handler = InputHandler { board, on_action, on_race_key, ..use_input_handler() };
    let session = session.clone();
    use_device_events(Callback::from(move |event| {
        // Read now and not at the render, so that a key follows from the one just before it.
        handler.handle(event, Situation::of(&session.current()))
    }));
}

/// The input of a live match. Leaving the window or turning the screen does not pause it, since that would
/// stop the other players too.
#[hook]
pub fn use_live_input(situation: Situation, board: NodeRef, on_action: Callback<Action>) {
    let handler = InputHandler { board, on_action, ..use_input_handler() };
    use_device_events(Callback::from(move |event| match event {
        DeviceEvent::Interrupted => {
            handler.release_all();
            true
        }
        _ => handler.handle(event, situation),
    }));
}

/// The input of a screen that has no round.
#[hook]
pub fn use_menu_input() {
    let handler = use_menu_handler();
    use_device_events(handler);
}

/// What [`use_menu_input`] does with an event, for a screen that takes some events itself.
#[hook]
pub fn use_menu_handler() -> Callback<DeviceEvent, bool> {
    let handler = use_input_handler();
    Callback::from(move |event| handler.handle(event, Situation::Menu))
}

#[hook]
fn use_input_handler() -> InputHandler {
    InputHandler {
        save_data: use_save_data(),
        pointers: use_mut_ref(PointerTracker::default),
        board: NodeRef::default(),
        on_back: use_go_back(),
        on_action: Callback::noop(),
        on_race_key: Callback::noop(),
    }
}

struct InputHandler {
    save_data: SaveDataHandle,
    pointers: Rc<RefCell<PointerTracker>>,
    board: NodeRef,
    on_back: Callback<()>,
    on_action: Callback<Action>,
    on_race_key: Callback<()>,
}

impl InputHandler {
    /// Returns whether the event is kept from the browser.
    fn handle(&self, event: DeviceEvent, situation: Situation) -> bool {
        let situation =
            if !situation.is_live() && focus::is_in_modal() { Situation::Modal } else { situation };
        let is_live = situation.is_live();
        match event {
            // macOS sends no release for a key that is let go while Command is down.
            DeviceEvent::Key(key) if key.key == "Meta" => {
                self.release_all();
                return false;
            }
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
            DeviceEvent::Pad(event) => {
                audio::wake();
                self.carry_out(pad_meaning(event, situation));
            }
            // Fingers are followed on menus too, so that a thumb that stays down steers afterwards.
            DeviceEvent::Pointer(mut sample) => {
                sample.is_for_the_page |= !is_live;
                let board = self.board.cast().unwrap_or_else(gloo_utils::document_element);
                let gestures = self.pointers.borrow_mut().track(sample, pointer::bounds(&board));
                if is_live {
                    for gesture in gestures {
                        self.on_action.emit(Action::Gesture(gesture));
                    }
                }
            }
            DeviceEvent::ContextMenu if is_live => {}
            // An open menu swallows the release of any key.
            DeviceEvent::ContextMenu => {
                self.release_all();
                return false;
            }
            DeviceEvent::Interrupted => {
                self.release_all();
                self.on_action.emit(Action::Pause);
            }
        }
        true
    }

    fn release_all(&self) {
        self.on_action.emit(Action::Gesture(Gesture::ReleaseAll));
    }

    fn carry_out(&self, meaning: Option<Meaning>) {
        match meaning {
            Some(Meaning::Round(action)) => self.on_action.emit(action),
            Some(Meaning::Restart) => self.on_action.emit(Action::Restart(round_start())),
            Some(Meaning::Race) => self.on_race_key.emit(()),
            Some(Meaning::MoveFocus(player, direction)) => {
                self.on_action.emit(Action::Gesture(Gesture::Hold(player, direction)));
                focus::navigate(direction);
            }
            Some(Meaning::PressButton) => focus::activate(),
            Some(Meaning::GoBack) => self.on_back.emit(()),
            Some(Meaning::ToggleMute) => self.save_data.toggle_mute(),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::engine::{Controller, Direction};
    use crate::games::snake::SnakeGame;
    use crate::platform::clock;
    use crate::round::{RoundStart, Session, Setup};
    use crate::route::Query;
    use crate::ui::hooks::{Time, use_session};
    use crate::ui::testing::{Mounted, recorder, send_key, until};

    const PRESS_UP: Action = Action::Gesture(Gesture::Press(Controller::First, Direction::Up));

    #[derive(PartialEq, Properties)]
    struct Props {
        on_action: Callback<Action>,
        /// Called in the first render, and then in the first effect.
        #[prop_or_default]
        on_render: Callback<()>,
        #[prop_or_default]
        on_effect: Callback<()>,
    }

    /// A live round that takes input, and reports each action as well as applying it.
    #[component]
    fn LiveRound(props: &Props) -> Html {
        let init = || {
            props.on_render.emit(());
            Session::<SnakeGame>::play(Setup::read(&Query::default()).0, RoundStart::default(), 0.0)
        };
        let session = use_session(init, Time::StandsStill);
        use_effect_with(props.on_effect.clone(), |on_effect| on_effect.emit(()));
        let dispatch = session.dispatch.clone();
        let on_action = props.on_action.reform(move |action| {
            dispatch.emit(action);
            action
        });
        use_input(&session, NodeRef::default(), on_action, Callback::noop());
        Html::default()
    }

    #[wasm_bindgen_test]
    async fn a_game_key_is_taken_and_any_other_is_left_to_the_browser() {
        let (on_action, actions) = recorder();
        let _page = Mounted::new(html! { <LiveRound {on_action} /> }).await;
        assert!(send_key("keydown", "ArrowUp") && send_key("keyup", "ArrowUp"));
        assert!(!send_key("keydown", "Tab"));
        let release = Action::Gesture(Gesture::Release(Controller::First, Direction::Up));
        assert_eq!(*actions.borrow(), [PRESS_UP, release]);
    }

    #[wasm_bindgen_test]
    async fn two_keys_with_no_render_between_them_both_count() {
        let (on_action, actions) = recorder();
        let _page = Mounted::new(html! { <LiveRound {on_action} /> }).await;
        send_key("keydown", "KeyP");
        send_key("keydown", "KeyP");
        assert_eq!(*actions.borrow(), [Action::Pause, Action::Resume]);
    }

    #[wasm_bindgen_test]
    async fn a_key_right_after_a_slow_render_is_taken_before_any_effect() {
        let mut page = Mounted::new(Html::default()).await;
        let (log, entries) = recorder::<Option<Action>>();
        let on_render = |()| {
            // Yew yields to the browser after 16 ms of work.
            let start = clock::now();
            while clock::now() - start < 20.0 {}
            wasm_bindgen_futures::spawn_local(async {
                send_key("keydown", "ArrowUp");
            });
        };
        let on_effect = log.reform(|()| None);
        page.start_update(
            html! { <LiveRound on_action={log.reform(Some)} {on_render} {on_effect} /> },
        );
        until(|| entries.borrow().len() == 2).await;
        assert_eq!(*entries.borrow(), [Some(PRESS_UP), None]);
    }

    #[wasm_bindgen_test]
    async fn leaving_the_window_pauses() {
        let (on_action, actions) = recorder();
        let _page = Mounted::new(html! { <LiveRound {on_action} /> }).await;
        gloo_utils::window().dispatch_event(&Event::new("blur").unwrap()).unwrap();
        assert_eq!(*actions.borrow(), [Action::Gesture(Gesture::ReleaseAll), Action::Pause]);
    }
}
