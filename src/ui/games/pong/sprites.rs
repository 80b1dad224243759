//! What moves on Pong's court.

use glam::DVec2;

use super::face::face_symbol;
use crate::engine::Game;
use crate::games::court::End;
use crate::games::pong::{Court, Pong, Shot, Swing};
use crate::round::EventLog;
use crate::ui::games::court::{Face, Sprite};

/// An opponent's face, and how far behind its paddle that is.
pub const FACE_SIZE: f64 = 46.0;
pub const FACE_OFFSET: DVec2 = DVec2::new(0.0, -30.0);

/// The ring around a ball closes over this many steps, from this many times its least size.
const RING_STEPS: f64 = 70.0;
const WIDEST_RING: f64 = 3.5;
const RING_SIZE: f64 = 26.0;
/// It turns gold this much before a press would smash, since a person takes a while to act on it.
const RING_LEAD_STEPS: f64 = 6.0;

/// `viewer` is the end whose paddle is the player's. Scenery has none, and so no stable markup.
pub fn sprites(pong: &Pong, events: &EventLog, viewer: Option<End>) -> Vec<Sprite> {
    let is_flying = pong.steps_to_serve == 0 && pong.outcome().is_none();
    let mut sprites = Vec::from_iter(pong.shots.iter().map(|shot| trail(shot, is_flying)));
    for end in [End::Top, End::Bottom] {
        let class = match (viewer, end) {
            (None, End::Top) => "bat far",
            (None, End::Bottom) => "bat",
            (Some(viewer), _) if viewer == end => "paddle player",
            (Some(_), _) => "paddle",
        };
        let paddle = Sprite::paddle(class, &pong.paddles[end as usize], events);
        if let Some(rung) = pong.config.rung().filter(|_| end == End::Top) {
            let face = paddle.companion(mood(pong), DVec2::splat(FACE_SIZE), FACE_OFFSET);
            sprites.push(face.with_face(Face::Symbol(face_symbol(rung)), 0));
        }
        sprites.push(paddle);
        if pong.config.mode.has_smash() {
            let size = pong.paddles[end as usize].size;
            sprites.push(paddle.companion(
                swing_class(pong.arms[end as usize].swing, end),
                size,
                DVec2::ZERO,
            ));
        }
    }
    if pong.court == Court::Practice && viewer.is_some() {
        sprites.push(ring(pong));
    }
    for shot in &pong.shots {
        let class = match viewer {
            None => "orb",
            Some(_) if pong.countdown().is_some() => "ball unserved",
            Some(_) if shot.is_smashed() => "ball smashed",
            Some(_) => "ball",
        };
        sprites.push(Sprite::ball(class, &shot.ball));
    }
    sprites
}

fn trail(shot: &Shot, is_flying: bool) -> Sprite {
    let trail = Sprite::trail(&shot.ball, is_flying);
    match (shot.is_smashed(), shot.spin != 0.0) {
        (true, _) => trail.with_class("trail smashed").scaled(1.4),
        (false, true) => trail.with_class("trail spun").scaled(1.2),
        (false, false) => trail,
    }
}

fn mood(pong: &Pong) -> &'static str {
    let is_between_points = pong.steps_to_serve > 0 || pong.outcome().is_some();
    match pong.scorer.filter(|_| is_between_points) {
        Some(End::Top) => "opponent glad",
        Some(End::Bottom) => "opponent sorry",
        None => "opponent",
    }
}

fn swing_class(swing: Swing, end: End) -> &'static str {
    match (swing, end) {
        (Swing::Ready, _) => "swing",
        (Swing::Open(_) | Swing::FollowThrough, End::Bottom) => "swing open",
        (Swing::Open(_) | Swing::FollowThrough, End::Top) => "swing open downwards",
        (Swing::Slow(_), _) => "swing slow",
    }
}

/// It closes on the ball as that nears the player.
fn ring(pong: &Pong) -> Sprite {
    let steps = pong
        .incoming(End::Bottom)
        .map_or(f64::INFINITY, |shot| pong.steps_to_reach(shot, End::Bottom));
    let class = if steps > RING_STEPS {
        "timing-ring"
    } else if steps > f64::from(pong.court.swing_steps()) + RING_LEAD_STEPS {
        "timing-ring wide"
    } else {
        "timing-ring tight"
    };
    let ball = &pong.shots[0].ball;
    let ring = Sprite::new(class, DVec2::splat(RING_SIZE), ball.previous, ball.centre);
    ring.scaled(1.0 + (WIDEST_RING - 1.0) * (steps / RING_STEPS).clamp(0.0, 1.0))
}
