//! The things that move on a court.

use glam::DVec2;

use crate::games::court::{Ball, Paddle};

/// Units a step: the most that keys move a paddle.
const LONGEST_GLIDE: f64 = 10.0;

/// What a sprite's element is rendered from. It leaves out the position, which changes every frame.
#[derive(Clone, Copy, PartialEq)]
pub struct SpriteLook {
    pub class: &'static str,
    pub label: &'static str,
    pub size: DVec2,
}

/// Something that moves, with its centre at the last two steps.
#[derive(Clone, Copy, PartialEq)]
pub struct Sprite {
    pub look: SpriteLook,
    from: DVec2,
    to: DVec2,
}

impl Sprite {
    pub fn new(class: &'static str, size: DVec2, from: DVec2, to: DVec2) -> Self {
        Self { look: SpriteLook { class, label: "", size }, from, to }
    }

    pub fn ball(class: &'static str, ball: &Ball) -> Self {
        Self::new(class, DVec2::splat(ball.radius * 2.0), ball.previous, ball.centre)
    }

    pub fn paddle(class: &'static str, paddle: &Paddle) -> Self {
        // Keys glide and are eased. A mouse jumps, and a paddle that trailed it would feel loose.
        let glides = paddle.previous.distance(paddle.centre) <= LONGEST_GLIDE;
        let from = if glides { paddle.previous } else { paddle.centre };
        Self::new(class, paddle.size, from, paddle.centre)
    }

    pub fn labelled(mut self, label: &'static str) -> Self {
        self.look.label = label;
        self
    }

    /// The CSS transform at `progress` from the earlier step to the later. Its percentages are of
    /// the sprite's own size, so it holds at any size of the window.
    pub fn transform(&self, progress: f64) -> String {
        let corner = self.from.lerp(self.to, progress) / self.look.size - 0.5;
        format!("translate({:.2}%,{:.2}%)", corner.x * 100.0, corner.y * 100.0)
    }
}
