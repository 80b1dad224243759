//! Taps, drags, swipes and flicks, from the positions of the mouse and of fingers.

use glam::DVec2;

use super::flick::FlickDetector;
use crate::engine::{Controller, Direction, Gesture, Rect};

/// A finger has tapped if it strays at most this many pixels in this many milliseconds. A slower touch must
/// be stiller, since it may be a small move of a paddle.
const TAPS: [(f64, f64); 2] = [(12.0, 150.0), (4.0, 500.0)];
/// Pixels that a finger must travel for each turn.
const SWIPE_LENGTH: f64 = 16.0;

/// Which of a pointer's events a sample comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    /// The main button or a finger went down.
    Down,
    Move,
    Up,
    Cancel,
}

/// One event of the mouse or of a finger. Positions are in pixels of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointerSample {
    pub id: i32,
    pub is_mouse: bool,
    pub phase: PointerPhase,
    /// It lands on a button or a menu. It can still drag, but its tap is not for the game.
    pub is_for_the_page: bool,
    pub at: DVec2,
    /// In milliseconds.
    pub time: f64,
}

/// Follows each finger, and the mouse while its button is down, from where it lands to where it lifts.
#[derive(Default)]
pub struct PointerTracker {
    fingers: Vec<Finger>,
}

struct Finger {
    id: i32,
    /// A finger that lands above the board's middle is the second player's.
    controller: Controller,
    landed: DVec2,
    landed_at_time: f64,
    /// The furthest that it has been from there.
    strayed: f64,
    last: DVec2,
    may_tap: bool,
    /// Where the present straight part of the stroke began.
    leg_start: DVec2,
    last_swipe: Option<Direction>,
    flicks: FlickDetector,
}

impl PointerTracker {
    /// The gestures that a sample completes. `board` is where the board is in the window.
    pub fn track(&mut self, sample: PointerSample, board: Rect) -> Vec<Gesture> {
        let PointerSample { id, is_mouse, phase, is_for_the_page, at, time } = sample;
        // A window can be too small for the board to have any width.
        let width = (board.max.x - board.min.x).max(1.0);
        let mut gestures = Vec::new();
        match phase {
            PointerPhase::Down => {
                let controller =
                    if at.y < board.centre().y { Controller::Second } else { Controller::First };
                self.lift(id);
                // The mouse acts on the press, and a finger when it lifts.
                self.fingers.push(Finger::new(
                    id,
                    controller,
                    at,
                    time,
                    !is_mouse && !is_for_the_page,
                ));
            }
            PointerPhase::Move => {
                if let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) {
                    gestures.push(Gesture::Drag(finger.controller, (at.x - finger.last.x) / width));
                    if let Some(direction) = finger.flicks.follow(finger.last, at, time) {
                        gestures.push(Gesture::Flick(finger.controller, direction));
                    }
                    if let Some(direction) = finger.move_to(at) {
                        gestures.push(Gesture::Swipe(finger.controller, direction));
                    }
                }
            }
            PointerPhase::Up => {
                if let Some(finger) = self.lift(id).filter(|finger| finger.has_tapped(time)) {
                    gestures.push(Gesture::Tap(finger.controller));
                }
            }
            PointerPhase::Cancel => {
                self.lift(id);
            }
        }
        if is_mouse {
            gestures.push(Gesture::PointAt((at.x - board.min.x) / width));
            if phase == PointerPhase::Down && !is_for_the_page {
                gestures.push(Gesture::Act);
            }
        }
        gestures
    }

    fn lift(&mut self, id: i32) -> Option<Finger> {
        let index = self.fingers.iter().position(|finger| finger.id == id)?;
        Some(self.fingers.remove(index))
    }
}

impl Finger {
    fn new(id: i32, controller: Controller, at: DVec2, time: f64, may_tap: bool) -> Self {
        Self {
            id,
            controller,
            landed: at,
            landed_at_time: time,
            strayed: 0.0,
            last: at,
            may_tap,
            leg_start: at,
            last_swipe: None,
            flicks: FlickDetector::default(),
        }
    }

    fn has_tapped(&self, time: f64) -> bool {
        let is_within = |&(radius, longest): &(f64, f64)| {
            self.strayed <= radius && time - self.landed_at_time <= longest
        };
        self.may_tap && TAPS.iter().any(is_within)
    }

    /// Gives a swipe once for each straight part of a stroke, without waiting for the finger to lift.
    fn move_to(&mut self, at: DVec2) -> Option<Direction> {
        self.last = at;
        self.strayed = self.strayed.max(self.landed.distance(at));

        let leg = at - self.leg_start;
        let long = leg.abs().max_element();
        // A diagonal would flicker between two directions, so it counts only at the start.
        let is_diagonal = long < leg.abs().min_element() * 1.5;
        if long < SWIPE_LENGTH || is_diagonal && self.last_swipe.is_some() {
            return None;
        }
        let direction = if leg.x.abs() > leg.y.abs() {
            if leg.x > 0.0 { Direction::Right } else { Direction::Left }
        } else if leg.y > 0.0 {
            Direction::Down
        } else {
            Direction::Up
        };
        self.leg_start = at;
        let is_new = self.last_swipe.replace(direction) != Some(direction);
        is_new.then_some(direction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: Rect = Rect { min: DVec2::new(100.0, 100.0), max: DVec2::new(300.0, 500.0) };

    /// Its events are 50 ms apart.
    fn stroke(path: &[(f64, f64)], end: PointerPhase) -> Vec<Gesture> {
        let (mut tracker, mut time) = (PointerTracker::default(), 0.0);
        let mut track = |phase, at: (f64, f64)| {
            time += 50.0;
            tracker.track(
                PointerSample {
                    id: 1,
                    is_mouse: false,
                    is_for_the_page: false,
                    phase,
                    at: at.into(),
                    time,
                },
                BOARD,
            )
        };
        let mut gestures = track(PointerPhase::Down, path[0]);
        for &at in &path[1..] {
            gestures.extend(track(PointerPhase::Move, at));
        }
        gestures.extend(track(end, path[path.len() - 1]));
        gestures
    }

    fn swipes(path: &[(f64, f64)]) -> Vec<Direction> {
        let swipe = |gesture| match gesture {
            Gesture::Swipe(_, direction) => Some(direction),
            _ => None,
        };
        stroke(path, PointerPhase::Up).into_iter().filter_map(swipe).collect()
    }

    #[test]
    fn one_stroke_swipes_once_for_each_straight_part() {
        let path =
            [(0.0, 0.0), (20.0, 0.0), (40.0, 0.0), (40.0, -20.0), (40.0, -40.0), (20.0, -40.0)];
        assert_eq!(swipes(&path), [Direction::Right, Direction::Up, Direction::Left]);
    }

    #[test]
    fn a_diagonal_swipes_once_and_a_tremor_never() {
        assert_eq!(
            swipes(&[(0.0, 0.0), (20.0, 18.0), (38.0, 38.0), (58.0, 56.0)]),
            [Direction::Right]
        );
        assert_eq!(swipes(&[(0.0, 0.0), (9.0, 4.0), (-6.0, -9.0)]), []);
    }

    #[test]
    fn a_tap_acts_unless_it_strays_or_lingers_or_is_cancelled() {
        let acts = |path: &[(f64, f64)], end| {
            stroke(path, end).contains(&Gesture::Tap(Controller::Second))
        };
        assert!(acts(&[(0.0, 0.0), (5.0, 5.0)], PointerPhase::Up));
        assert!(!acts(&[(0.0, 0.0), (14.0, 0.0), (0.0, 0.0)], PointerPhase::Up));
        assert!(!acts(&[(0.0, 0.0)], PointerPhase::Cancel));
        assert!(acts(&[(0.0, 0.0); 8], PointerPhase::Up));
        let nudge = [0.0, 2.0, 4.0, 6.0, 8.0].map(|x| (x, 0.0));
        assert!(!acts(&nudge, PointerPhase::Up) && !acts(&[(0.0, 0.0); 20], PointerPhase::Up));
    }

    #[test]
    fn a_drag_belongs_to_the_half_where_it_landed() {
        let drag = |from, to| stroke(&[(0.0, from), (10.0, to)], PointerPhase::Cancel)[0];
        assert_eq!(drag(299.0, 301.0), Gesture::Drag(Controller::Second, 0.05));
        assert_eq!(drag(301.0, 299.0), Gesture::Drag(Controller::First, 0.05));
    }

    #[test]
    fn the_mouse_points_across_the_board_and_acts_on_the_press() {
        let at = DVec2::new(150.0, 0.0);
        let click = PointerSample {
            id: 0,
            is_mouse: true,
            is_for_the_page: false,
            phase: PointerPhase::Down,
            at,
            time: 0.0,
        };
        let gestures = PointerTracker::default().track(click, BOARD);
        assert_eq!(gestures, [Gesture::PointAt(0.25), Gesture::Act]);
    }
}
