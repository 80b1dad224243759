//! The measurements of Classic and of the campaign, under each version of its rules.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::DVec2;

use super::{Layout, levels};

/// Lengths are in court units, and speeds in units a second.
#[derive(Debug, PartialEq)]
pub struct Tuning {
    pub court: DVec2,
    pub layout: Layout,
    pub paddle: DVec2,
    pub paddle_y: f64,
    pub ball_radius: f64,
    pub serve_speed: f64,
    pub top_speed: f64,
    /// Each hit on a brick multiplies the speed by this.
    pub quickening: f64,
    pub points_per_hit: u32,
    /// Where the multiplier stops rising.
    pub top_multiplier: u32,
    /// The sideways part of the serve's heading.
    pub serve_aim: f64,
    pub lives: u32,
    /// `?` draws from this many, at the start of [`super::Pickup::ALL`].
    pub random_pickups: usize,
    /// A repeated pick-up adds its time, and each kind of ball ends the others.
    pub stacks_effects: bool,
    /// A cleared level has a tally, with stars and bonus points.
    pub has_tally: bool,
}

impl Tuning {
    pub fn of_campaign(rules: u32) -> &'static Self {
        if rules <= 1 { &CAMPAIGN_1 } else { &CAMPAIGN_2 }
    }
}

const CAMPAIGN_1: Tuning = Tuning {
    court: DVec2::new(560.0, 480.0),
    layout: Layout { cell: DVec2::new(40.0, 20.0), columns: levels::COLUMNS },
    paddle: DVec2::new(80.0, 12.0),
    paddle_y: 442.0,
    ball_radius: 6.0,
    serve_speed: 250.0,
    top_speed: 500.0,
    quickening: 1.007,
    points_per_hit: 100,
    top_multiplier: 1,
    serve_aim: 0.45,
    lives: 3,
    random_pickups: 18,
    stacks_effects: false,
    has_tally: false,
};

const CAMPAIGN_2: Tuning = Tuning {
    paddle: DVec2::new(100.0, 12.0),
    serve_speed: 280.0,
    top_multiplier: 10,
    random_pickups: 28,
    stacks_effects: true,
    has_tally: true,
    ..CAMPAIGN_1
};

pub const CLASSIC: Tuning = Tuning {
    court: DVec2::splat(500.0),
    layout: Layout { cell: DVec2::new(100.0, 30.0), columns: 5 },
    paddle: DVec2::new(200.0, 30.0),
    paddle_y: 475.0,
    ball_radius: 15.0,
    serve_speed: 141.0,
    top_speed: 400.0,
    quickening: 1.02,
    points_per_hit: 10,
    serve_aim: FRAC_1_SQRT_2,
    lives: 1,
    ..CAMPAIGN_1
};
