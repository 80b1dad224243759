//! A room of live play as state, with the connections, the timer and the frames that drive it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use yew_hooks::use_latest;

use super::use_frames::use_frames;
use super::{use_listener, use_ticker};
use crate::live::{Command, DeviceId, Invitation, LiveGame, Room, RoomView, Trouble};
use crate::platform::live::{Switchboard, connect, tickets};
use crate::platform::{clock, entropy, visibility};

/// What a render shows of the room.
#[derive(Clone, PartialEq)]
pub enum RoomState<G: LiveGame> {
    /// The site's settings are being read.
    Opening,
    Refused(Trouble),
    Open {
        view: RoomView<G>,
        /// How far the latest frame is from the last step to the next. `None` while nothing moves.
        step_fraction: Option<f64>,
    },
}

pub struct RoomHandle<G: LiveGame> {
    pub state: RoomState<G>,
    pub send: Callback<Command<G>>,
    /// Gives up the seat for good, even in the middle of a match.
    pub leave: Callback<()>,
}

/// A room sends and receives as it changes, so it is not a reducer. Each change sets the state anew.
struct Driver<G: LiveGame> {
    invitation: Invitation,
    room: RefCell<Option<(Room<G>, Rc<Switchboard>)>>,
    has_left: Cell<bool>,
    /// Added to the page's clock, it gives the room's.
    origin: f64,
    set_state: UseStateSetter<RoomState<G>>,
}

impl<G: LiveGame> Driver<G> {
    async fn open(self: Rc<Self>, is_host: bool) {
        let ticket = tickets::load(self.invitation);
        let newcomer = if is_host { DeviceId::HOST } else { DeviceId(entropy::fresh_seed()) };
        let device = ticket.as_ref().map_or(newcomer, |ticket| ticket.device());
        let this = Rc::downgrade(&self);
        let on_packet = Callback::from(move |(from, packet): (DeviceId, Vec<u8>)| {
            if let Some(this) = this.upgrade() {
                this.update(|room, now| room.receive(from, &packet, now));
            }
        });
        match connect(self.invitation.secret, device, on_packet).await {
            _ if self.has_left.get() => {}
            Ok(transport) => {
                let (seed, now) = (entropy::fresh_seed(), self.origin + clock::now());
                let room = match ticket {
                    Some(ticket) => Room::with_ticket(transport.clone(), ticket, seed, now),
                    None => Room::new(transport.clone(), device, seed, now),
                };
                self.room.replace(Some((room, transport)));
                self.set_hidden(visibility::is_hidden());
            }
            Err(trouble) => self.set_state.set(RoomState::Refused(trouble)),
        }
    }

    fn update(&self, change: impl FnOnce(&mut Room<G>, f64)) {
        if let Some((room, _)) = &mut *self.room.borrow_mut() {
            change(room, self.origin + clock::now());
        }
    }

    /// A ball game is rendered once for each animation `frame`, and not for the ticks in between.
    fn render(&self, frame: Option<f64>) {
        let Some((room, _)) = &*self.room.borrow() else { return };
        let view = room.view();
        let step_fraction = match (room.shown_match(), frame) {
            (Some(live), Some(frame)) => live.step_fraction(self.origin + frame),
            _ => view.live.as_ref().filter(|live| live.round.phase().is_live()).map(|_| 1.0),
        };
        self.set_state.set(RoomState::Open { view, step_fraction });
    }

    /// There is a ticket only while the page is out of sight, so that a copy of the tab does not take its seat.
    fn set_hidden(&self, is_hidden: bool) {
        if let Some((room, transport)) = &mut *self.room.borrow_mut() {
            let now = self.origin + clock::now();
            room.apply(Command::Hide(is_hidden), now);
            tickets::set(self.invitation, if is_hidden { room.ticket(now) } else { None });
            if !is_hidden {
                transport.hurry();
            }
        }
        self.render(None);
    }

    fn leave(&self) {
        self.has_left.set(true);
        if let Some((mut room, _)) = self.room.take() {
            tickets::set(self.invitation, room.leave(self.origin + clock::now()));
        }
    }

    /// Back in the middle of a match may be a slip of the thumb, so Forward leads into it again.
    fn close(&self) {
        if self.room.borrow().as_ref().is_some_and(|(room, _)| room.is_playing()) {
            self.set_hidden(true);
            self.room.take();
        }
        self.leave();
    }
}

/// Connects at once, and stays in the lobby for as long as its component lasts. A tab that has a ticket
/// takes its seat again.
#[hook]
pub fn use_room<G: LiveGame>(invitation: Invitation, is_host: bool) -> RoomHandle<G> {
    let state = use_state_eq(|| RoomState::Opening);
    let driver = use_memo((), |()| Driver::<G> {
        invitation,
        room: RefCell::default(),
        has_left: Cell::new(false),
        origin: clock::origin(),
        set_state: state.setter(),
    });
    let view = if let RoomState::Open { view, .. } = &*state { Some(view) } else { None };
    let needs_frames =
        view.and_then(|view| view.live.as_ref()).is_some_and(|live| live.round.moves_every_frame());

    let opener = driver.clone();
    use_effect_with((), move |()| {
        spawn_local(opener.clone().open(is_host));
        move || opener.close()
    });
    let watcher = driver.clone();
    use_listener(visibility::on_hide_or_show, move |is_hidden| watcher.set_hidden(is_hidden));

    let (ticked, has_frames) = (driver.clone(), use_latest(needs_frames));
    let on_tick = Callback::from(move |time: f64| {
        ticked.update(|room, _| room.tick(ticked.origin + time));
        if !*has_frames.current() || visibility::is_hidden() {
            ticked.render(None);
        }
    });
    use_ticker(view.map(|view| view.tick_period), None, on_tick);
    let drawn = driver.clone();
    use_frames(needs_frames, move |time| drawn.render(Some(time)));

    let commanded = driver.clone();
    let send = use_callback((), move |command, ()| {
        let shows_at_tick = matches!(command, Command::Gesture(_));
        commanded.update(|room, now| room.apply(command, now));
        if !shows_at_tick {
            commanded.render(None);
        }
    });
    let leave = use_callback((), move |(), ()| driver.leave());
    RoomHandle { state: RoomState::clone(&state), send, leave }
}
