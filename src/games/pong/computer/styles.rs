//! How each opponent plays a game with smash and spin.

use crate::games::pong::{Rung, Strength};

/// What an opponent does that a player can read and beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// It does not move for a smash.
    Ducks,
    /// It waits where it last hit the ball.
    StaysPut,
    /// It goes to where a ball first points, and does not look again.
    Leaps,
    /// It waits at the side that the wind blows to.
    Drifts,
    /// It judges a ball badly that bounces off the side.
    ShortSighted,
    /// After its own smash it stands still, and is late for the answer.
    Gloats,
    /// It waits across from the player's paddle.
    Copies,
    /// As `Leaps`, but only for a smash.
    LeapsAtSmashes,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The steps by which its paddle lags behind what it sees.
    pub reaction: usize,
    /// It leaves the place where it waits once the ball is this many steps away.
    pub notice: f64,
    /// The standard deviation of its guess at the landing point, for a ball of 500 units a second.
    pub error: f64,
    /// The standard deviation of the time of its press, in steps.
    pub timing: f64,
    /// Its top speed, as a share of what the keys allow.
    pub pace: f64,
    /// The sideways heading that it tries to give its returns.
    pub attack: f64,
    /// The shares of the balls that it tries to smash, to smash back, and to curve.
    pub smashes: f64,
    pub counters: f64,
    pub curves: f64,
    pub habit: Option<Habit>,
}

impl Style {
    /// It plays the player's paddle, as fast as a mouse does.
    pub const AUTOPILOT: Self = Self {
        reaction: 0,
        notice: f64::INFINITY,
        error: 0.0,
        timing: 0.0,
        pace: 3.0,
        attack: 0.45,
        smashes: 0.6,
        counters: 1.0,
        curves: 0.4,
        habit: None,
    };

    const USUAL: Self = Self {
        reaction: 25,
        notice: f64::INFINITY,
        error: 22.0,
        timing: 4.0,
        pace: 1.0,
        attack: 0.1,
        smashes: 0.15,
        counters: 0.15,
        curves: 0.15,
        habit: None,
    };

    const GENTLE: Self =
        Self { reaction: 32, attack: 0.0, smashes: 0.0, counters: 0.0, curves: 0.0, ..Self::USUAL };
}

impl From<Strength> for Style {
    fn from(strength: Strength) -> Self {
        match strength {
            Strength::Easy => Self { error: 36.0, pace: 0.8, smashes: 0.05, ..Self::GENTLE },
            Strength::Normal => Self { error: 24.0, ..Self::USUAL },
            Strength::Hard => {
                Self { error: 20.0, smashes: 0.4, counters: 0.5, curves: 0.3, ..Self::USUAL }
            }
        }
    }
}

impl From<Rung> for Style {
    fn from(rung: Rung) -> Self {
        let (usual, gentle) = (Self::USUAL, Self::GENTLE);
        let (habit, style) = match rung {
            Rung::Pip => (Habit::Ducks, Self { error: 32.0, pace: 0.8, ..gentle }),
            Rung::Moss => (Habit::StaysPut, Self { notice: 62.0, error: 8.0, ..gentle }),
            Rung::Ribbit => {
                (Habit::Leaps, Self { error: 27.0, smashes: 0.05, curves: 0.0, ..usual })
            }
            Rung::Gale => (
                Habit::Drifts,
                Self {
                    notice: 58.0,
                    error: 10.0,
                    attack: 0.0,
                    smashes: 0.4,
                    counters: 0.4,
                    curves: 0.1,
                    ..usual
                },
            ),
            Rung::Digby => (
                Habit::ShortSighted,
                Self {
                    reaction: 22,
                    error: 14.0,
                    smashes: 0.8,
                    counters: 0.15,
                    curves: 0.0,
                    ..usual
                },
            ),
            Rung::Tusk => (
                Habit::Gloats,
                Self { error: 22.0, smashes: 0.6, counters: 0.3, curves: 0.0, ..usual },
            ),
            Rung::Echo => (
                Habit::Copies,
                Self {
                    notice: 72.0,
                    error: 12.0,
                    attack: 0.2,
                    smashes: 0.4,
                    counters: 0.7,
                    curves: 0.3,
                    ..usual
                },
            ),
            Rung::Nova => (
                Habit::LeapsAtSmashes,
                Self {
                    reaction: 22,
                    error: 14.5,
                    smashes: 0.2,
                    counters: 0.9,
                    curves: 0.4,
                    ..usual
                },
            ),
        };
        Self { habit: Some(habit), ..style }
    }
}
