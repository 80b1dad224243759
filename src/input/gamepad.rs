//! Gamepads in the standard layout. They have no events, so presses are found by comparing polls.

use glam::DVec2;
use strum::VariantArray;

use super::{Control, PadEvent, Stroke};
use crate::engine::{Controller, Direction};

/// A stick engages further out than it lets go, so that one resting near the edge does not chatter.
const ENGAGE: f64 = 0.5;
const DISENGAGE: f64 = 0.35;

/// One poll of one gamepad.
#[derive(Clone, Debug, Default)]
pub struct PadState {
    /// The browser knows its layout. Wheels, pedals and some keyboards are listed without one.
    pub is_standard: bool,
    /// Whether each button is down, in the order of the standard layout.
    pub buttons: Vec<bool>,
    /// The left stick, from −1 to 1 on each axis.
    pub stick: DVec2,
    /// Axes 6 and 7, which are the D-pad of many pads that have no standard layout.
    pub hat: DVec2,
}

/// Remembers which controls are held on the gamepads.
#[derive(Default)]
pub struct PadTracker {
    held: Vec<(Controller, Control)>,
    /// Whether each player's hat has been seen in the middle. A pedal on those axes rests at one end.
    has_hat: [bool; 2],
}

impl PadTracker {
    /// What has changed since the last poll, releases first. The second pad is the second player's.
    pub fn update(&mut self, pads: &[PadState]) -> Vec<PadEvent> {
        let mut held = Vec::new();
        let has_standard = pads.iter().any(|pad| pad.is_standard);
        let players_pads = pads.iter().filter(|pad| pad.is_standard || !has_standard);
        for (pad, controller) in players_pads.zip([Controller::First, Controller::Second]) {
            let buttons = pad.buttons.iter().enumerate().filter(|(_, is_down)| **is_down);
            let pressed = buttons.filter_map(|(index, _)| button(index, controller));
            let has_hat = &mut self.has_hat[controller as usize];
            *has_hat = !pad.is_standard && (*has_hat || pad.hat == DVec2::ZERO);
            let hat = if *has_hat { pad.hat } else { DVec2::ZERO };
            let leaning = Direction::VARIANTS.iter().filter_map(|&direction| {
                let control = Control::Steer(controller, direction);
                let was_leaning = self.held.contains(&(controller, control));
                (leans(pad.stick, direction, was_leaning) || hat.dot(axis_of(direction)) > ENGAGE)
                    .then_some(control)
            });
            for control in pressed.chain(leaning) {
                if !held.contains(&(controller, control)) {
                    held.push((controller, control));
                }
            }
        }
        let released = self.held.iter().filter(|entry| !held.contains(entry));
        let pressed = held.iter().filter(|entry| !self.held.contains(entry));
        let changes = released
            .map(|&(controller, control)| PadEvent { controller, control, stroke: Stroke::Up })
            .chain(pressed.map(|&(controller, control)| PadEvent {
                controller,
                control,
                stroke: Stroke::Down,
            }))
            .collect();
        self.held = held;
        changes
    }
}

fn button(index: usize, controller: Controller) -> Option<Control> {
    match index {
        0 => Some(Control::Confirm),        // A
        1 => Some(Control::Escape),         // B
        2 => Some(Control::No),             // X
        3 => Some(Control::Race),           // Y
        4 => Some(Control::Slower),         // left shoulder
        5 => Some(Control::Faster),         // right shoulder
        9 => Some(Control::ConfirmOrPause), // Start
        12 => Some(Control::Steer(controller, Direction::Up)),
        13 => Some(Control::Steer(controller, Direction::Down)),
        14 => Some(Control::Steer(controller, Direction::Left)),
        15 => Some(Control::Steer(controller, Direction::Right)),
        _ => None,
    }
}

fn axis_of(direction: Direction) -> DVec2 {
    let (x, y) = direction.offset();
    DVec2::new(x as f64, y as f64)
}

fn leans(stick: DVec2, direction: Direction, was_leaning: bool) -> bool {
    let axis = axis_of(direction);
    let along = stick.dot(axis);
    let across = stick.perp_dot(axis).abs();
    if was_leaning { along > DISENGAGE.max(across * 0.7) } else { along > ENGAGE.max(across) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressing(index: usize) -> PadState {
        PadState { buttons: (0..17).map(|button| button == index).collect(), ..PadState::default() }
    }

    fn of_first(control: Control, stroke: Stroke) -> PadEvent {
        PadEvent { controller: Controller::First, control, stroke }
    }

    #[test]
    fn a_held_button_is_one_press_and_one_release() {
        let mut tracker = PadTracker::default();
        assert_eq!(tracker.update(&[pressing(0)]), [of_first(Control::Confirm, Stroke::Down)]);
        assert_eq!(tracker.update(&[pressing(0)]), []);
        assert_eq!(tracker.update(&[]), [of_first(Control::Confirm, Stroke::Up)]);
    }

    #[test]
    fn the_second_pad_is_the_second_player() {
        let changes = PadTracker::default().update(&[PadState::default(), pressing(14)]);
        let control = Control::Steer(Controller::Second, Direction::Left);
        assert_eq!(
            changes,
            [PadEvent { controller: Controller::Second, control, stroke: Stroke::Down }]
        );
    }

    #[test]
    fn a_device_with_no_standard_layout_gives_way_to_real_pads() {
        let standard = |index| PadState { is_standard: true, ..pressing(index) };
        let changes = PadTracker::default().update(&[pressing(0), standard(14), standard(15)]);
        let controls = Vec::from_iter(changes.into_iter().map(|change| change.control));
        let left = Control::Steer(Controller::First, Direction::Left);
        assert_eq!(controls, [left, Control::Steer(Controller::Second, Direction::Right)]);
    }

    #[test]
    fn axes_6_and_7_steer_unless_the_layout_is_standard_or_they_never_rest() {
        let presses = |is_standard, rest: f64| {
            let mut tracker = PadTracker::default();
            let pad =
                |x, y| [PadState { is_standard, hat: DVec2::new(x, y), ..PadState::default() }];
            [tracker.update(&pad(rest, 0.0)), tracker.update(&pad(rest, -1.0))].concat()
        };
        assert_eq!(
            presses(false, 0.0),
            [of_first(Control::Steer(Controller::First, Direction::Up), Stroke::Down)]
        );
        assert_eq!([presses(true, 0.0), presses(false, -1.0)], [[], []]);
    }

    #[test]
    fn a_stick_near_the_threshold_does_not_chatter() {
        let mut tracker = PadTracker::default();
        let strokes = [0.45, 0.55, 0.45, 0.55, 0.3].map(|x| {
            let pad = PadState { stick: DVec2::new(x, 0.0), ..PadState::default() };
            tracker.update(&[pad]).first().map(|change| change.stroke)
        });
        assert_eq!(strokes, [None, Some(Stroke::Down), None, None, Some(Stroke::Up)]);
    }
}
