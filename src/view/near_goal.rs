//! A score to aim for, in a newcomer's rounds that have no goal of their own.

/// A player whose best is this high has that to aim for.
const EXPERIENCED: u32 = 20;
const FIRST_GOALS: [u32; 4] = [5, 10, 20, 30];
const LATER_GOALS_APART: u32 = 25;

/// `best` is the record as it stood when the round began.
pub fn near_goal(score: u32, best: u32) -> Option<u32> {
    let reached = score.max(best);
    let later = (reached / LATER_GOALS_APART + 1) * LATER_GOALS_APART;
    (best < EXPERIENCED)
        .then(|| FIRST_GOALS.into_iter().find(|&goal| goal > reached).unwrap_or(later))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_goal_moves_on_when_it_is_reached_and_lasts_to_the_end_of_the_round() {
        let goals = [0, 4, 5, 19, 29, 30, 50].map(|score| near_goal(score, 0).unwrap());
        assert_eq!(goals, [5, 5, 10, 20, 30, 50, 75]);
        assert_eq!([near_goal(0, 12), near_goal(0, 20)], [Some(20), None]);
    }
}
