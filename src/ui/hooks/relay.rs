//! What happens on the page's side when a command is sent to the round.

use std::rc::Rc;

use yew::prelude::*;

use super::safekeeping::Keeper;
use super::{Recording, Seat};
use crate::round::{Command, Pilot, Status};
use crate::route::{Query, ReplayMode, Route};
use crate::ui::shell::use_shell;

/// Passes commands on. It turns gestures with the board, drops a round that is given up, and
/// leaves a replay's address on quitting.
#[hook]
pub fn use_relay(
    status: &Status,
    turned: bool,
    is_linked: bool,
    keeper: Rc<Keeper>,
    send: &Callback<Command>,
) -> Callback<Command> {
    let (shell, game, pilot, send) = (use_shell(), status.game, status.pilot, send.clone());
    let is_own = status.is_own_round();
    use_callback((turned, is_linked, is_own, pilot), move |command, _| {
        if is_own && matches!(command, Command::Quit | Command::Restart(_)) {
            keeper.give_up();
            shell.with_vault(|data| data.discard_unfinished(game, pilot));
        }
        match command {
            Command::Gesture(gesture) if turned => {
                send.emit(Command::Gesture(gesture.on_turned_board()))
            }
            Command::Quit if is_linked => shell.go(&Route::Game(game, Query::default())),
            _ => send.emit(command),
        }
    })
}

#[hook]
pub fn use_seat(status: &Status, recording: &Recording) -> Seat {
    let (shell, recording) = (use_shell(), recording.clone());
    let race = use_callback(status.number, move |(), _| {
        shell.go(&Route::Recorded(ReplayMode::Race, recording.snapshot().replay.encode()));
    });
    if status.pilot == Pilot::Replay { Seat::Viewer { race } } else { Seat::Player }
}
