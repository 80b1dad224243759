//! The things that move on a court.

use glam::DVec2;

use super::Face;
use crate::engine::{Cue, Rect};
use crate::games::court::{Ball, End, Paddle};
use crate::round::EventLog;

/// More balls than this have no trails, and few sparks.
pub const CROWD: usize = 3;
/// Units a step: the most that keys move a paddle.
const LONGEST_GLIDE: f64 = 10.0;
/// A ball's trail is as long as its last this many steps.
const TRAIL_STEPS: f64 = 12.0;

/// What a sprite's element is rendered from. It leaves out the position, which changes every frame.
#[derive(Clone, Copy, PartialEq)]
pub struct SpriteLook {
    pub class: &'static str,
    pub face: Option<Face>,
    /// Given to one that comes and goes among others that look different, so that it keeps its element.
    pub number: Option<u32>,
    pub size: DVec2,
    /// The number of the last event that hit it. Each new one squashes it.
    pub hit: Option<u32>,
}

/// Something that moves, with its centre at the last two steps.
#[derive(Clone, Copy, PartialEq)]
pub struct Sprite {
    pub look: SpriteLook,
    from: DVec2,
    to: DVec2,
    /// What the sprite's own rightward axis is turned and stretched to.
    axis: DVec2,
    /// What it is stretched by across that axis.
    girth: f64,
}

impl Sprite {
    pub fn new(class: &'static str, size: DVec2, from: DVec2, to: DVec2) -> Self {
        Self {
            look: SpriteLook { class, face: None, number: None, size, hit: None },
            from,
            to,
            axis: DVec2::X,
            girth: 1.0,
        }
    }

    /// One that stands still.
    pub fn filling(class: &'static str, rect: Rect) -> Self {
        Self::new(class, rect.max - rect.min, rect.centre(), rect.centre())
    }

    pub fn ball(class: &'static str, ball: &Ball) -> Self {
        Self::new(class, DVec2::splat(ball.radius * 2.0), ball.previous, ball.centre)
    }

    /// A streak behind a ball, as long as the ball is fast.
    pub fn trail(ball: &Ball, is_flying: bool) -> Self {
        let length = ball.previous.distance(ball.centre) * TRAIL_STEPS / (ball.radius * 2.0);
        let length = if is_flying { length.clamp(1.0, 6.0) } else { 0.0 };
        Self { axis: ball.heading * length, ..Self::ball("trail", ball) }
    }

    pub fn paddle(class: &'static str, paddle: &Paddle, events: &EventLog) -> Self {
        // Keys glide and are eased. A mouse jumps, and a paddle that trailed it would feel loose.
        let glides = paddle.previous.distance(paddle.centre) <= LONGEST_GLIDE;
        let from = if glides { paddle.previous } else { paddle.centre };
        let mut sprite = Self::new(class, paddle.size, from, paddle.centre);
        let last_return = events.iter().rfind(|logged| logged.event.cue == Cue::Return);
        let is_here = |[_, y]: [f64; 2]| (y > 0.5) == (paddle.end == End::Bottom);
        sprite.look.hit = last_return.filter(|hit| is_here(hit.event.at)).map(|hit| hit.number);
        sprite
    }

    #[must_use]
    pub fn scaled(self, by: f64) -> Self {
        Self { axis: self.axis * by, girth: self.girth * by, ..self }
    }

    /// Another sprite, which keeps this distance from it.
    pub fn companion(&self, class: &'static str, size: DVec2, offset: DVec2) -> Self {
        Self::new(class, size, self.from + offset, self.to + offset)
    }

    #[must_use]
    pub fn with_class(mut self, class: &'static str) -> Self {
        self.look.class = class;
        self
    }

    pub fn with_face(mut self, face: Face, number: u32) -> Self {
        self.look.face = Some(face);
        self.look.number = Some(number);
        self
    }

    /// The CSS transform at `step_fraction` from the earlier step to the later. It is in hundredths of
    /// the court, so it holds at any size of the window.
    pub fn transform(&self, step_fraction: f64, court: DVec2) -> String {
        let DVec2 { x, y } = self.from.lerp(self.to, step_fraction) * 100.0 / court;
        let place = format!("translate({x:.2}%,{y:.2}%)");
        if self.axis == DVec2::X {
            return place;
        }
        let (along, across) = (self.axis, self.axis.normalize_or_zero().perp() * self.girth);
        format!("{place} matrix({:.2},{:.2},{:.2},{:.2},0,0)", along.x, along.y, across.x, across.y)
    }
}
