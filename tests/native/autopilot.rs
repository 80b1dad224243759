use proptest::prelude::*;
use tricade::engine::{Direction, Game, Outcome};
use tricade::games::snake::SnakeGame;
use tricade::round::{Action, Pilot};

use crate::seeded;
use crate::support::{TestRound, autopiloted};

#[test]
fn it_fills_the_normal_and_large_boards() {
    for query in ["mode=wrap", "mode=classic", "mode=wrap&size=large", "mode=classic&size=large"] {
        assert_eq!(autopiloted(query, 1).outcome(), Some(Outcome::Won), "{query}");
    }
}

#[test]
fn it_plays_well_and_finishes_where_there_is_no_known_cycle() {
    for (query, least) in
        [("mode=maze&maze=6", 150), ("mode=portal&size=small", 25), ("size=small&length=40", 20)]
    {
        let score = autopiloted(query, 1).score();
        assert!(score >= least, "{query}: {score}");
    }
}

#[test]
fn a_watcher_speeds_up_and_takes_over_as_practice() {
    let mut play = TestRound::<SnakeGame>::start("pace=steady&autopilot=1");
    (0..9).for_each(|_| play.send(Action::Faster));
    play.ticks(200);
    assert!(play.round.status().speed == 100 && play.game().score() > 40);
    play.press(Direction::Up);
    let status = play.round.status();
    assert_eq!(
        (status.pilot, status.speed, status.uncounted.is_none()),
        (Pilot::TakenOver, 1, false)
    );
}

#[test]
fn a_player_cannot_change_the_speed() {
    let mut play = TestRound::<SnakeGame>::start("");
    play.send(Action::Faster);
    assert_eq!(play.round.status().speed, 1);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn it_fills_every_small_board(seed: u64, mode in "wrap|classic|feast") {
        prop_assert_eq!(autopiloted(&format!("mode={mode}&size=small"), seed).score(), 77);
    }
}
