//! Telling a flick of the thumb from its slow drift, and from the arc of a sideways drag.

use std::collections::VecDeque;

use glam::DVec2;

use crate::engine::Direction;

/// A flick goes this many pixels up or down within this many milliseconds.
const LENGTH: f64 = 16.0;
const TIME: f64 = 100.0;
/// It goes up or down by at least this share of how far it goes sideways.
const LEAST_SLOPE: f64 = 0.6;
/// Milliseconds for which the rest of a stroke is no second flick.
const AFTERMATH: f64 = 250.0;

/// Follows one finger.
#[derive(Default)]
pub struct FlickDetector {
    /// Its recent places, each with the time at which it left there.
    recent: VecDeque<(DVec2, f64)>,
    last_flick: Option<(Direction, f64)>,
}

impl FlickDetector {
    /// `time` is in milliseconds.
    pub fn follow(&mut self, from: DVec2, to: DVec2, time: f64) -> Option<Direction> {
        self.recent.retain(|&(_, left)| time - left < TIME);
        self.recent.push_back((from, time));
        let mut strokes = self.recent.iter().map(|&(start, _)| to - start);
        let stroke =
            strokes.rfind(|stroke| stroke.y.abs() >= LENGTH.max(stroke.x.abs() * LEAST_SLOPE))?;
        let way = if stroke.y < 0.0 { Direction::Up } else { Direction::Down };
        self.recent.clear();
        let last = self.last_flick.replace((way, time));
        last.is_none_or(|(last_way, then)| last_way != way || time - then > AFTERMATH)
            .then_some(way)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each move is by so many pixels, so many milliseconds after the one before.
    fn flicks(moves: &[(f64, f64, f64)]) -> Vec<Direction> {
        let (mut detector, mut at, mut time) = (FlickDetector::default(), DVec2::ZERO, 0.0);
        let follow = |&(x, y, after): &(f64, f64, f64)| {
            (at, time) = (at + DVec2::new(x, y), time + after);
            detector.follow(at - DVec2::new(x, y), at, time)
        };
        moves.iter().filter_map(follow).collect()
    }

    #[test]
    fn a_long_flick_is_one_and_so_is_the_next_the_same_way() {
        let flick = [(0.0, -10.0, 16.0); 8];
        assert_eq!(flicks(&flick), [Direction::Up]);
        assert_eq!(
            flicks(&[&flick[..], &[(10.0, 10.0, 900.0), (0.0, -10.0, 900.0)], &flick].concat()),
            [Direction::Up; 2]
        );
    }

    #[test]
    fn a_flick_counts_out_of_a_sideways_drag() {
        assert_eq!(
            flicks(&[
                (20.0, 0.0, 16.0),
                (20.0, 0.0, 16.0),
                (15.0, -15.0, 16.0),
                (15.0, -15.0, 16.0)
            ]),
            [Direction::Up]
        );
    }

    #[test]
    fn a_creep_and_the_arc_of_a_drag_are_none() {
        assert_eq!(flicks(&[(0.0, -1.5, 16.0); 40]), []);
        assert_eq!(flicks(&[(25.0, -9.0, 16.0); 10]), []);
    }
}
