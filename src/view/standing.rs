//! A [`Standing`] in words. Records, races, results and shared lines all come here for them.

use super::labels::{clock_time, precise_time};
use crate::engine::{CROWN_RANK, Measure, Standing, Tiebreak};
use crate::round::{Race, Targets};
use crate::text::{Text, fill};

/// What there is to beat: "12", "7–0", "53 moves" or "0:59.65".
pub fn standing_text(standing: Standing, text: &Text) -> String {
    match standing.tiebreak {
        Some(tiebreak) if standing.measure != Measure::Points => match tiebreak {
            Tiebreak::Margin(margin) => {
                format!("{}–{}", standing.score, i64::from(standing.score) - i64::from(margin))
            }
            Tiebreak::Moves(moves) => moves_text(moves, text),
            Tiebreak::Time(time) => precise_time(time),
        },
        // A bare number would be taken for moves.
        None if standing.measure == Measure::Moves => points_text(standing.score, text),
        _ => standing.score.to_string(),
    }
}

fn points_text(points: u32, text: &Text) -> String {
    if points == 1 { text.one_point.into() } else { fill(text.point_count, &[("count", &points)]) }
}

pub fn moves_text(moves: u32, text: &Text) -> String {
    if moves == 1 { text.one_move.into() } else { fill(text.move_count, &[("count", &moves)]) }
}

/// As [`standing_text`], where nothing beside it says that a bare number is a score.
pub fn labelled_standing(standing: Standing, text: &Text) -> String {
    let is_bare = standing.tiebreak.is_none() || standing.measure == Measure::Points;
    if is_bare { points_text(standing.score, text) } else { standing_text(standing, text) }
}

/// A record, or a dash where there is none.
pub fn best_text(best: Option<Standing>, text: &Text) -> String {
    best.map_or("–".into(), |best| standing_text(best, text))
}

/// A record after its label.
pub fn best_line(best: Option<Standing>, text: &Text) -> String {
    format!("{} {}", text.best, best_text(best, text))
}

/// The time of a win that [`standing_text`] tells by its points.
pub fn winning_time(standing: Standing, text: &Text) -> Option<String> {
    let (Measure::Points, Some(Tiebreak::Time(time))) = (standing.measure, standing.tiebreak)
    else {
        return None;
    };
    Some(fill(text.won_in, &[("time", &clock_time(time))]))
}

/// How a standing falls short of the best, or that it equals it.
pub fn against_best(own: Standing, best: Standing, text: &Text) -> Option<String> {
    match (own.tiebreak, best.tiebreak) {
        _ if own.score < best.score => {
            Some(fill(text.short_of_best, &[("count", &(best.score - own.score))]))
        }
        (Some(Tiebreak::Time(own)), Some(Tiebreak::Time(best))) if own > best => {
            Some(fill(text.slower_than_best, &[("time", &precise_time(own - best))]))
        }
        (Some(Tiebreak::Moves(own)), Some(Tiebreak::Moves(best))) if own > best => {
            Some(fill(text.more_moves_than_best, &[("count", &(own - best))]))
        }
        _ => (own == best).then(|| text.equals_best.into()),
    }
}

/// Both standings of a race, and what decided it if they read alike.
pub fn race_lines(race: Race, text: &Text) -> Vec<String> {
    let [own, rival] = [race.own, race.to_beat].map(|standing| standing_text(standing, text));
    let mut lines = vec![fill(text.race_scores, &[("own", &own), ("rival", &rival)])];
    if own == rival && race.is_decided_by_tiebreak() {
        lines.push(match (race.own.tiebreak, race.to_beat.tiebreak) {
            (Some(Tiebreak::Time(own)), Some(Tiebreak::Time(rival))) => fill(
                text.tie_by_time,
                &[("own", &precise_time(own)), ("rival", &precise_time(rival))],
            ),
            _ => text.tie_by_win.into(),
        });
    }
    lines
}

/// What the star or medal of this `rank`, from 1 to 3, needs.
pub fn target_text(targets: Targets, rank: u32, text: &Text) -> String {
    let index = rank as usize - 1;
    match targets {
        Targets::Scores(scores) => scores[index].to_string(),
        Targets::Moves(limits) if limits[index] == u32::MAX => text.target_finish.into(),
        Targets::Moves(limits) => fill(text.target_moves, &[("count", &limits[index])]),
        Targets::Margins(margins) if margins[index] == 1 => text.target_win.into(),
        Targets::Margins(margins) => fill(text.target_margin, &[("count", &margins[index])]),
        Targets::Fewest(moves) if rank == CROWN_RANK => moves_text(moves, text),
        Targets::Fewest(_) => text.target_finish.into(),
    }
}
