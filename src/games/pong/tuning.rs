//! The sizes and speeds of each mode.

use glam::DVec2;

use super::{Mode, TALL_COURT};

/// Speeds are in units a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    pub court_size: DVec2,
    pub paddle: DVec2,
    /// From an end of the court to its paddle's centre.
    pub inset: f64,
    pub serve_speed: f64,
    /// The sideways part of the flattest serve's heading.
    pub widest_serve: f64,
    /// What a return multiplies the speed by.
    pub gain: f64,
    pub top_speed: f64,
    pub points_to_win: u32,
}

const PLAIN: Tuning = Tuning {
    court_size: DVec2::splat(500.0),
    paddle: DVec2::new(100.0, 15.0),
    inset: 37.5,
    serve_speed: 267.0,
    widest_serve: 0.86,
    gain: 1.06,
    top_speed: 900.0,
    points_to_win: 7,
};

/// A smash needs a longer court, to leave time for an answer.
const WITH_SMASH: Tuning = Tuning {
    court_size: TALL_COURT,
    paddle: DVec2::new(88.0, 14.0),
    inset: 58.0,
    serve_speed: 320.0,
    widest_serve: 0.5,
    gain: 1.07,
    ..PLAIN
};

impl Tuning {
    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self { gain: 1.1, top_speed: 1200.0, points_to_win: 1, ..PLAIN },
            Mode::Match { smash: false, .. } | Mode::Versus { smash: false } => PLAIN,
            Mode::Match { smash: true, .. } | Mode::Versus { smash: true } => WITH_SMASH,
            Mode::Ladder(rung) => Self {
                serve_speed: rung.unwrap_or_default().serve_speed(),
                points_to_win: 5,
                ..WITH_SMASH
            },
        }
    }
}
