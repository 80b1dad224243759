//! Pong in words.

use super::labels::star_tally;
use crate::engine::TOP_RANK;
use crate::games::court::End;
use crate::games::pong::{Arm, Court, Mistiming, Pong, Rung, Strength, Swing};
use crate::progress::Progress;
use crate::text::{Opponent, Text};

/// The first rung teaches the spin once the player has smashed this often.
const SMASHES_TO_LEARN: u32 = 2;
/// Less spin is hard to see.
const CLEAR_SPIN: f64 = 0.5;
const STEPS_PER_CALL: u32 = 70;

pub fn opponent(rung: Rung, text: &Text) -> &Opponent {
    &text.opponents[rung as usize]
}

/// As in "3 · Ribbit".
pub fn rung_title(rung: Rung, text: &Text) -> String {
    format!("{} · {}", rung.number(), opponent(rung, text).name)
}

pub fn ladder_tally(progress: &Progress, text: &Text) -> String {
    star_tally(progress.ladder_stars(), Rung::TOP.number(), text)
}

pub fn all_stars() -> u32 {
    Rung::TOP.number() as u32 * TOP_RANK
}

pub fn strength_name(strength: Strength, text: &Text) -> &'static str {
    match strength {
        Strength::Easy => text.easy,
        Strength::Normal => text.normal,
        Strength::Hard => text.hard,
    }
}

/// What a press has just come to.
pub fn swing_call(arm: &Arm, text: &Text) -> Option<&'static str> {
    match arm.swing {
        Swing::Ready | Swing::Open(_) => None,
        Swing::FollowThrough => Some(text.smash_call),
        Swing::Slow(Mistiming::Early) => Some(text.too_early),
        Swing::Slow(Mistiming::Late) => Some(text.too_late),
    }
}

/// What the practice court asks the player to try next. `how_to_smash` is for the player's device.
pub fn lesson(arm: &Arm, how_to_smash: &'static str, text: &Text) -> &'static str {
    if arm.smashes < SMASHES_TO_LEARN { how_to_smash } else { text.coach_spin }
}

/// Praise for a curve that the player has just hit on the practice court.
pub fn curve_call(pong: &Pong, text: &Text) -> Option<&'static str> {
    let shot = pong.incoming(End::Top).filter(|_| pong.court == Court::Practice)?;
    (shot.spin.abs() > CLEAR_SPIN && shot.ball.idle < STEPS_PER_CALL).then_some(text.curve_call)
}

/// Only a match with smash calls it.
pub fn is_match_point(pong: &Pong) -> bool {
    let points = pong.points.into_iter().max();
    pong.config.mode.has_smash() && points == Some(pong.tuning.points_to_win - 1)
}

/// For a screen reader. It changes only between points, since speech could not keep up with a rally.
pub fn report(pong: &Pong, text: &Text) -> String {
    match pong.config.rung().map(|rung| opponent(rung, text)) {
        Some(Opponent { habit, court, .. }) if pong.points == [0, 0] => {
            format!("{habit} {court}")
        }
        _ if is_match_point(pong) => text.match_point.into(),
        _ => String::new(),
    }
}
