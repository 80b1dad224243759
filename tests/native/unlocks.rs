//! What `Progress::apply` makes of a round, with no storage.

use tricade::engine::{Direction, Feat, Gesture, Place, Uncounted};
use tricade::games::breakout::Breakout;
use tricade::games::pong::Pong;
use tricade::games::snake::SnakeGame;
use tricade::games::snake::journey::STAGES;
use tricade::progress::{Finale, JourneyTotals, Progress, Rating, Unlocks};
use tricade::round::{Action, Phase, Pilot, RoundResult};

use crate::journey::{direction, link, solution};
use crate::support::{TestRound, start, watched};

fn solved(stage: usize) -> RoundResult {
    let mut play = TestRound::<SnakeGame>::start(&format!("{}&pace=step", link(stage)));
    solution(stage).chars().for_each(|letter| play.press(direction(letter)));
    play.round.result()
}

fn onward(unlocks: Unlocks) -> Option<String> {
    unlocks.onward.map(|config| config.query().to_string())
}

#[test]
fn a_stage_opens_the_next_and_a_skin_once() {
    let mut progress = Progress::default();
    let first = progress.apply(&solved(0)).unwrap();
    assert_eq!((first.is_best, first.skin), (true, Some(1)));
    assert_eq!(onward(first).unwrap(), "mode=journey&stage=2&pace=step");
    assert_eq!([1, 2].map(|stage| progress.is_stage_open(stage)), [true, false]);
    assert_eq!([1, 2].map(|skin| progress.is_skin_open(skin)), [true, false]);

    let before = progress.clone();
    assert_eq!((progress.apply(&solved(0)).unwrap().skin, &progress), (None, &before));
}

#[test]
fn a_stage_that_a_link_led_to_keeps_its_stars_and_leads_nowhere() {
    let mut progress = Progress::default();
    assert_eq!(onward(progress.apply(&solved(6)).unwrap()), None);
    assert_eq!((progress.rank(Feat::Stage(6)), progress.furthest_stage()), (3, 0));
}

#[test]
fn each_world_opens_the_next_place_and_the_last_stage_ends_the_journey() {
    let mut progress = Progress::default();
    let unlocks = Vec::from_iter((0..STAGES).map(|stage| progress.apply(&solved(stage)).unwrap()));
    let places = Vec::from_iter(
        unlocks.iter().enumerate().filter_map(|(stage, unlocks)| Some((stage + 1, unlocks.place?))),
    );
    assert_eq!(
        places,
        [(6, Place::Marsh), (12, Place::Vaults), (18, Place::Mirrors), (24, Place::Night)]
    );
    assert_eq!(
        unlocks.iter().position(|unlocks| unlocks.finale == Some(Finale::Journey)),
        Some(STAGES - 1)
    );
    assert_eq!(Progress::default().apply(&solved(STAGES - 1)).unwrap().finale, None, "from a link");
    let moves = (0..STAGES).map(|stage| solution(stage).len() as u32).sum();
    assert_eq!(
        progress.journey_totals(),
        JourneyTotals { three_star_stages: STAGES, moves, losses: 0 }
    );
}

#[test]
fn an_equal_round_does_not_take_the_record() {
    let (mut progress, mut second) = (Progress::default(), solved(0));
    second.summary.id += 1;
    progress.apply(&solved(0)).unwrap();
    assert!(!progress.apply(&second).unwrap().is_best);
}

#[test]
fn a_campaign_goes_on_from_the_level_on_which_it_was_lost() {
    let mut play = TestRound::<Breakout>::start("mode=campaign&slow=1");
    for _ in 0..1000 {
        play.send(Action::Gesture(Gesture::Act));
        play.send(Action::Gesture(Gesture::PointAt(0.0)));
        play.ticks(100);
    }
    assert_eq!(play.round.phase(), Phase::Over);
    let mut result = play.round.result();
    assert_eq!(onward(Progress::default().apply(&result).unwrap()), None);
    result.levels.as_mut().unwrap().reached.level = 2;
    assert_eq!(
        onward(Progress::default().apply(&result).unwrap()).unwrap(),
        "mode=campaign&level=3&slow=1"
    );
}

#[test]
fn a_round_that_does_not_count_says_why_and_changes_nothing() {
    let mut practice = TestRound::<SnakeGame>::start("length=447");
    practice.ticks(1);
    for (result, reason) in [
        (practice.round.result(), Uncounted::Practice),
        (watched::<SnakeGame>(&link(0), 500).round.result(), Uncounted::Watched),
        (TestRound::<Pong>::start("mode=versus").round.result(), Uncounted::SeveralPlayers),
    ] {
        let mut progress = Progress::default();
        assert_eq!((progress.apply(&result), progress), (Err(reason), Progress::default()));
    }
}

#[test]
fn a_stage_that_was_taken_over_has_no_stars_and_the_next_try_is_the_players() {
    let mut play = watched::<SnakeGame>(&link(0), 2);
    play.press(Direction::Up);
    let result = play.round.result();
    assert_eq!(
        (Rating::of(&result), Progress::default().apply(&result)),
        (None, Err(Uncounted::TakenOver))
    );
    play.send(Action::Restart(start(2)));
    assert_eq!((play.round.pilot(), play.round.result().uncounted), (Pilot::Player, None));
}
