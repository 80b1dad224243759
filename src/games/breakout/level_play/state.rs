//! The state of a round.

use glam::DVec2;

use super::Tally;
use super::powers::Powers;
use crate::engine::{Award, Cue, Event, Feat, LevelProgress, LevelReached, Outcome, Random};
use crate::games::breakout::levels::Level;
use crate::games::breakout::{Campaign, Effect, Tuning, Wall};
use crate::games::court::{self, Ball, Paddle, STEPS_PER_SECOND, key_speed};

const STEPS_BEFORE_GHOST: u32 = STEPS_PER_SECOND / 5;

/// A ball, and whether the paddle holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BallInPlay {
    pub ball: Ball,
    /// Its distance right of the paddle's centre, while it rides there.
    pub held: Option<f64>,
}

/// A round of Classic or of the campaign.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelPlay {
    /// `None` in Classic.
    pub campaign: Option<Campaign>,
    pub tuning: &'static Tuning,
    pub level: usize,
    pub lives: u32,
    pub wall: Wall,
    pub paddle: Paddle,
    /// Never empty: the ball that ends the round stays on show.
    pub balls: Vec<BallInPlay>,
    pub powers: Powers,
    /// The ball has not been launched in this life or level.
    pub serving: bool,
    pub may_move_on: bool,
    /// Of the next hit's points. Each broken brick raises it, until a ball touches the paddle.
    pub multiplier: u32,
    /// Of the present level, so far.
    pub tally: Tally,
    pub(super) last_cleared: Option<Tally>,
    /// Since the level was cleared, while its tally shows.
    pub(super) steps_in_tally: Option<u32>,
    pub(super) steps_standing: u32,
    pub(super) base_speed: f64,
    pub score: u32,
    pub(super) steps_since_break: u32,
    pub(super) random: Random,
    pub outcome: Option<Outcome>,
}

impl LevelPlay {
    /// Units a second.
    pub fn speed(&self) -> f64 {
        self.base_speed * self.powers.speed_factor()
    }

    pub fn key_speed(&self) -> f64 {
        key_speed(self.speed(), self.tuning.serve_speed)
    }

    /// The campaign's present level.
    pub fn campaign_level(&self) -> Option<&Level> {
        self.campaign.as_ref()?.set.levels.get(self.level)
    }

    pub fn shows_tally(&self) -> bool {
        self.steps_in_tally.is_some()
    }

    /// Whether the paddle is there to be hit.
    pub fn has_paddle(&self) -> bool {
        !self.powers.has(Effect::Ghost) || self.steps_standing < STEPS_BEFORE_GHOST
    }

    pub(super) fn event(&self, cue: Cue, at: DVec2) -> Event {
        court::event(cue, at, self.tuning.court)
    }

    pub(super) fn award(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    /// A new ball on the paddle's centre.
    pub(super) fn perched_ball(&self, aim: f64) -> Ball {
        let mut ball = self.paddle.perched_ball(self.tuning.ball_radius);
        ball.aim(aim);
        ball
    }

    /// The levels played of an opened set.
    pub fn attachment(&self) -> Vec<u8> {
        match &self.campaign {
            Some(campaign) if campaign.is_from_file() => {
                campaign.set.excerpt(campaign.first_level..=self.level)
            }
            _ => Vec::new(),
        }
    }

    pub fn level_progress(&self) -> Option<LevelProgress> {
        let campaign @ Campaign { set, .. } = self.campaign.as_ref()?;
        // The next level is open as soon as this one is cleared.
        let level = (self.level + usize::from(self.shows_tally())).min(set.levels.len() - 1);
        let stars =
            |tally: Tally| Award { feat: Feat::Level(set.id, tally.level), rank: tally.stars() };
        Some(LevelProgress {
            reached: LevelReached { set: set.id, first: campaign.first_level, level },
            stars: self.last_cleared.map(stars),
            set_name: campaign.is_from_file().then(|| set.name.clone()),
        })
    }
}
