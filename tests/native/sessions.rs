//! A session's states, and the seats of its round.

use tricade::engine::{Controller, Direction, Gesture};
use tricade::games::pong::Pong;
use tricade::games::snake::SnakeGame;
use tricade::round::{Action, Pilot, Session};

use crate::support::{TestRound, setup, start, watched};

#[test]
fn a_title_runs_no_clock_and_passes_a_held_key_to_its_round() {
    let title = Session::<Pong>::title(setup(""));
    assert_eq!(title.tick_period(), None);
    for ignored in [Action::Tick, Action::Pause, Action::Restart(start(1)), Action::Quit] {
        assert!(title.reduce(ignored, 0.0).is_none(), "{ignored:?}");
    }
    let hold = Action::Gesture(Gesture::Hold(Controller::First, Direction::Left));
    let holding = title.reduce(hold, 0.0).unwrap();
    assert!(holding.reduce(hold, 0.0).is_none());
    let moved =
        holding.reduce(Action::Start(start(1)), 0.0).unwrap().reduce(Action::Tick, 40.0).unwrap();
    assert!(moved.round().unwrap().game().paddles[0].centre.x < 250.0);
}

#[test]
fn quitting_returns_to_the_title_of_the_same_link() {
    let mut play = TestRound::<Pong>::start("mode=versus&seed=4");
    play.send(Action::Quit);
    let Session::Title { setup, .. } = &play.session else { panic!("no title") };
    assert_eq!(setup.link().to_string(), "mode=versus&seed=4");
}

#[test]
fn taking_over_gives_the_players_their_seats_and_leaves_the_rivals_theirs() {
    let mut play = watched::<SnakeGame>("mode=arena&players=2&rivals=2", 5);
    assert_eq!((play.round.pilot(), play.round.seats().local_seats()), (Pilot::Bot, vec![]));
    play.press(Direction::Up);
    assert_eq!(
        (play.round.pilot(), play.round.seats().local_seats()),
        (Pilot::TakenOver, vec![0, 1])
    );
}

#[test]
fn on_one_device_the_computer_plays_the_third_and_fourth_players() {
    let play = TestRound::<SnakeGame>::start("mode=arena&players=4");
    assert_eq!(play.round.game().players(), 4);
    assert_eq!(play.round.seats().local_seats(), [0, 1]);
}
