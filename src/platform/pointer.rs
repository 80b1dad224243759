//! The mouse and fingers, anywhere in the window.

use std::cell::RefCell;
use std::rc::Rc;

use glam::DVec2;
use gloo_events::EventListener;
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::engine::{Direction, Gesture, Player};

/// A finger that strays less than this many pixels has tapped.
const TAP_RADIUS: f64 = 12.0;
const SWIPE_LENGTH: f64 = 16.0;

struct Finger {
    id: i32,
    /// A finger that lands above the board's middle is the second player.
    player: Player,
    last: DVec2,
    /// Where it landed, until it strays.
    tap: Option<DVec2>,
    /// Where the present leg of the stroke is measured from.
    anchor: DVec2,
    swiped: Option<Direction>,
}

struct Tracker {
    fingers: Vec<Finger>,
    emit: Box<dyn Fn(Gesture)>,
}

/// Positions are measured against the element that `board` selects.
pub fn listen(board: &'static str, emit: impl Fn(Gesture) + 'static) -> [EventListener; 4] {
    let tracker = Rc::new(RefCell::new(Tracker { fingers: Vec::new(), emit: Box::new(emit) }));
    ["pointerdown", "pointermove", "pointerup", "pointercancel"].map(|kind| {
        let tracker = tracker.clone();
        EventListener::new(&window(), kind, move |event| {
            if let Ok(Some(board)) = document().query_selector(board) {
                tracker.borrow_mut().track(kind, event.unchecked_ref(), &board);
            }
        })
    })
}

impl Tracker {
    fn track(&mut self, kind: &str, event: &PointerEvent, board: &Element) {
        let bounds = board.get_bounding_client_rect();
        let at = DVec2::new(event.client_x().into(), event.client_y().into());
        let lands = kind == "pointerdown" && event.button() == 0 && !is_on_control(event);
        if event.pointer_type() == "mouse" {
            (self.emit)(Gesture::PointAt((at.x - bounds.x()) / bounds.width()));
            if lands {
                (self.emit)(Gesture::Act);
            }
        } else if lands {
            let player = if at.y < bounds.y() + bounds.height() / 2.0 {
                Player::Second
            } else {
                Player::First
            };
            self.fingers.push(Finger {
                id: event.pointer_id(),
                player,
                last: at,
                tap: Some(at),
                anchor: at,
                swiped: None,
            });
        } else if let Some(index) =
            self.fingers.iter().position(|finger| finger.id == event.pointer_id())
        {
            if kind == "pointermove" {
                self.fingers[index].move_to(at, bounds.width(), &self.emit);
            } else if self.fingers.remove(index).tap.is_some() && kind == "pointerup" {
                (self.emit)(Gesture::Act);
            }
        }
    }
}

impl Finger {
    fn move_to(&mut self, at: DVec2, board_width: f64, emit: &dyn Fn(Gesture)) {
        emit(Gesture::Drag(self.player, (at.x - self.last.x) / board_width));
        self.tap.take_if(|landed| landed.distance(at) > TAP_RADIUS);
        self.last = at;
        self.swipe(at, emit);
    }

    /// Swipes as the finger moves, once for each leg of a stroke.
    fn swipe(&mut self, at: DVec2, emit: &dyn Fn(Gesture)) {
        let leg = at - self.anchor;
        let (long, short) = (leg.abs().max_element(), leg.abs().min_element());
        // A diagonal would flicker between two directions, so it counts only at the start.
        if long < SWIPE_LENGTH || self.swiped.is_some() && long < short * 1.5 {
            return;
        }
        let direction = match (leg.x.abs() > leg.y.abs(), leg.x > 0.0, leg.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        self.anchor = at;
        if self.swiped.replace(direction) != Some(direction) {
            emit(Gesture::Swipe(direction));
        }
    }
}

fn is_on_control(event: &PointerEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest("button, input"), Ok(Some(_))))
}
