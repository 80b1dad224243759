//! The verdict of a race.

use std::rc::Rc;

use tricade::engine::{Direction, Game, Outcome, Playable, Tiebreak};
use tricade::games::breakout::Breakout;
use tricade::games::pong::Pong;
use tricade::games::snake::SnakeGame;
use tricade::replay::Replay;
use tricade::round::{Loading, RaceVerdict};

use crate::level_sets::{clear_level, quick_set, started};
use crate::support::{TestRound, watched};

fn race<G: Playable>(rival: Rc<Replay>) -> TestRound<G> {
    TestRound::load(Loading::race(rival, |_| {}).unwrap()).0
}

fn verdict<G: Playable>(play: &TestRound<G>) -> (RaceVerdict, bool) {
    let race = play.round.status().race.unwrap();
    let is_decided_by_time =
        race.is_decided_by_tiebreak() && matches!(race.own.tiebreak, Some(Tiebreak::Time(_)));
    (race.verdict(), is_decided_by_time)
}

#[test]
fn equal_clears_are_ranked_by_time() {
    let mut rival = started(quick_set(1));
    rival.ticks(100);
    clear_level(&mut rival);
    for (wait, expected) in [
        (0, (RaceVerdict::Won, true)),
        (100, (RaceVerdict::Tied, false)),
        (200, (RaceVerdict::Lost, true)),
    ] {
        let mut play = race::<Breakout>(rival.round.replay());
        play.ticks(wait);
        clear_level(&mut play);
        assert_eq!((play.game().outcome(), verdict(&play)), (Some(Outcome::Won), expected));
    }
}

#[test]
fn losing_the_ball_with_the_higher_score_wins_the_race() {
    let scores_by_standing_still = |seed: &u32| {
        let mut play = TestRound::<Pong>::start(&format!("seed={seed}"));
        play.ticks(5000);
        play.game().score() > 0 && play.game().outcome() == Some(Outcome::Lost)
    };
    let seed = (0..).find(scores_by_standing_still).unwrap();
    let mut rival = TestRound::<Pong>::start(&format!("seed={seed}"));
    rival.ticks(10);
    let mut play = race::<Pong>(rival.round.replay());
    play.ticks(5000);
    assert_eq!(verdict(&play), (RaceVerdict::Won, false));
}

#[test]
fn the_lead_is_over_the_ghost_at_that_moment() {
    let rival = watched::<SnakeGame>("", 400);
    let mut play = race::<SnakeGame>(rival.round.replay());
    play.press(Direction::Up);
    play.ticks(600);
    let race = play.round.status().race.unwrap();
    let ghost = play.round.ghost().unwrap().score();
    assert!(0 < ghost && ghost < race.to_beat.score);
    assert_eq!(race.lead, Some(i64::from(play.game().score()) - i64::from(ghost)));
}
