//! Gamepads in the standard layout. They have no events for buttons, so a connected one is polled.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use crate::engine::{Direction, Player};

const POLL_PERIOD: u32 = 10;
/// A stick engages further out than it lets go, so that one resting near the edge does not chatter.
const ENGAGE: f64 = 0.5;
const DISENGAGE: f64 = 0.35;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Steer(Direction),
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    Start,
}

const BUTTONS: [(u32, Control); 11] = [
    (12, Control::Steer(Direction::Up)),
    (13, Control::Steer(Direction::Down)),
    (14, Control::Steer(Direction::Left)),
    (15, Control::Steer(Direction::Right)),
    (0, Control::A),
    (1, Control::B),
    (2, Control::X),
    (3, Control::Y),
    (4, Control::LeftShoulder),
    (5, Control::RightShoulder),
    (9, Control::Start),
];

pub enum PadEvent {
    Down(Player, Control),
    Up(Player, Control),
    Unplugged,
}

type Held = Vec<(Player, Control)>;

/// Reports until the listeners are dropped. The second pad is the second player.
pub fn listen(report: impl Fn(PadEvent) + 'static) -> [EventListener; 2] {
    let report: Rc<dyn Fn(PadEvent)> = Rc::new(report);
    let polling = Rc::new(RefCell::new(poll(report.clone())));
    [("gamepadconnected", false), ("gamepaddisconnected", true)].map(|(kind, unplugged)| {
        let (report, polling) = (report.clone(), polling.clone());
        EventListener::new(&window(), kind, move |_| {
            polling.replace(poll(report.clone()));
            if unplugged {
                report(PadEvent::Unplugged);
            }
        })
    })
}

fn poll(report: Rc<dyn Fn(PadEvent)>) -> Option<Interval> {
    pads().first()?;
    // What is already down belongs to the screen before.
    let mut before = held(&Held::new());
    Some(Interval::new(POLL_PERIOD, move || {
        let now = held(&before);
        for &(player, control) in before.iter().filter(|entry| !now.contains(entry)) {
            report(PadEvent::Up(player, control));
        }
        for &(player, control) in now.iter().filter(|entry| !before.contains(entry)) {
            report(PadEvent::Down(player, control));
        }
        before = now;
    }))
}

fn pads() -> Vec<Gamepad> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    slots.iter().filter(|slot| slot.is_object()).map(JsCast::unchecked_into).collect()
}

fn held(before: &Held) -> Held {
    let mut held = Held::new();
    for (pad, player) in pads().iter().zip([Player::First, Player::Second]) {
        let (buttons, axes) = (pad.buttons(), pad.axes());
        let is_down = |index| {
            let button = buttons.get(index);
            button.is_object() && button.unchecked_into::<GamepadButton>().pressed()
        };
        let [x, y] = [0, 1].map(|axis| axes.get(axis).as_f64().unwrap_or(0.0));
        for (index, control) in BUTTONS {
            let was_down = before.contains(&(player, control));
            if is_down(index)
                || matches!(control, Control::Steer(direction) if leans(direction, x, y, was_down))
            {
                held.push((player, control));
            }
        }
    }
    held
}

fn leans(direction: Direction, x: f64, y: f64, was_leaning: bool) -> bool {
    let (dx, dy) = direction.offset();
    let (along, across) = (x * dx as f64 + y * dy as f64, (x * dy as f64 + y * dx as f64).abs());
    if was_leaning { along > DISENGAGE.max(across * 0.7) } else { along > ENGAGE.max(across) }
}
