//! Joins a session to the input devices, and to the buttons below it.

use yew::prelude::*;

use crate::round::Action;
use crate::ui::context::{Dispatcher, use_display_prefs};
use crate::ui::games::GameView;
use crate::ui::hooks::{SessionHandle, use_input};

/// Returns the dispatcher for the screen to provide. Gestures turn with the `board`, and `on_quit` is
/// called once a round has been given up.
#[hook]
pub fn use_session_input<G: GameView>(
    session: &SessionHandle<G>,
    board: NodeRef,
    on_quit: Callback<()>,
    on_race_key: Callback<()>,
) -> Dispatcher {
    let prefs = use_display_prefs();
    let is_turned = session.current().round().is_some_and(|round| round.game().is_turned(prefs));
    let dispatch = session.dispatch.clone();
    let send = use_callback((is_turned, on_quit), move |action: Action, (is_turned, on_quit)| {
        dispatch.emit(action.on_board(*is_turned));
        if action == Action::Quit {
            on_quit.emit(());
        }
    });
    use_input(session, board, send.clone(), on_race_key);
    Dispatcher { send }
}
