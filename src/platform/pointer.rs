//! The mouse and fingers, anywhere in the window.

use std::cell::RefCell;
use std::rc::Rc;

use glam::DVec2;
use gloo_events::EventListener;
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::engine::{Gesture, Hand};

/// A finger that strays less than this many pixels has tapped.
const TAP_RADIUS: f64 = 12.0;

struct Finger {
    id: i32,
    /// A finger that lands above the board's middle is the second hand.
    hand: Hand,
    last: DVec2,
    /// Where it landed, until it strays.
    tap: Option<DVec2>,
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
            let hand =
                if at.y < bounds.y() + bounds.height() / 2.0 { Hand::Second } else { Hand::First };
            self.fingers.push(Finger { id: event.pointer_id(), hand, last: at, tap: Some(at) });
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
        emit(Gesture::Drag(self.hand, (at.x - self.last.x) / board_width));
        self.tap.take_if(|landed| landed.distance(at) > TAP_RADIUS);
        self.last = at;
    }
}

fn is_on_control(event: &PointerEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest("button, input"), Ok(Some(_))))
}
