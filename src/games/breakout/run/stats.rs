//! The measures of the ball and the paddle, which perks change.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stats {
    pub ball_radius: f64,
    /// The hits that a ball takes off a brick.
    pub damage: u8,
    /// Factors of a ball's speed. The second holds only while it falls.
    pub speed: f64,
    pub fall_speed: f64,
    pub shows_landing: bool,
    pub paddle_width: f64,
    /// Of all points that are scored.
    pub points_percent: u32,
    /// What the paddle lowers the multiplier to, unless neither that ball nor anything else has hit a brick.
    pub kept_multiplier: u32,
}

impl Stats {
    pub const PLAIN: Self = Self {
        ball_radius: 7.0,
        damage: 1,
        speed: 1.0,
        fall_speed: 1.0,
        shows_landing: false,
        paddle_width: 90.0,
        points_percent: 100,
        kept_multiplier: 1,
    };
}
