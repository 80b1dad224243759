use tricade::engine::Direction::*;
use tricade::engine::{Game, PackedStanding};
use tricade::games::snake::{Kind, SnakeGame};
use tricade::progress::{Progress, Record};
use tricade::round::{Action, Phase};
use tricade::view::snake::surroundings::{Sighting, Surroundings};

use crate::snake::head;
use crate::support::{TestRound, start};

fn play() -> TestRound<SnakeGame> {
    TestRound::start("seed=1")
}

#[test]
fn two_quick_turns_are_both_taken_at_any_gap() {
    for gap in [0.0, 1.0, 60.0, 190.0] {
        let mut play = play();
        play.press(Up);
        play.tick_after(gap);
        play.press(Left);
        play.tick_after(250.0 - gap);
        assert_eq!(head(play.game()), (8, 5));
        play.ticks(1);
        assert_eq!((head(play.game()), play.round.phase()), ((7, 5), Phase::Playing));
    }
}

#[test]
fn at_most_two_of_ten_turns_are_taken() {
    let mut play = play();
    [Up, Left, Down, Right].into_iter().cycle().take(10).for_each(|turn| play.press(turn));
    play.ticks(5);
    assert_eq!(head(play.game()), (4, 5));
}

#[test]
fn reversals_and_repeats_take_no_place_in_the_queue() {
    let mut play = play();
    [Left, Right, Right, Up, Down, Up, Left].into_iter().for_each(|turn| play.press(turn));
    play.ticks(2);
    assert_eq!(head(play.game()), (7, 5));
}

#[test]
fn a_restart_keeps_the_links_seed_and_takes_the_next_turn() {
    let mut play = play();
    let first = play.game().clone();
    play.press(Up);
    play.send(Action::Restart(start(99)));
    assert_eq!(*play.game(), first);
    play.press(Down);
    play.ticks(1);
    assert_eq!(head(play.game()), (8, 7));
}

#[test]
fn an_early_tick_skips_no_move() {
    let mut play = play();
    for (delay, x) in [(249.0, 9), (251.0, 10), (249.0, 11)] {
        play.tick_after(delay);
        assert_eq!(head(play.game()), (x, 6));
    }
}

#[test]
fn a_stall_is_one_move_and_the_next_gets_its_time() {
    let mut play = play();
    play.tick_after(60_000.0);
    play.tick_after(5.0);
    assert_eq!(head(play.game()), (9, 6));
}

#[test]
fn a_pause_stops_the_timer_and_resuming_gives_grace() {
    let mut play = play();
    play.send(Action::Pause);
    play.tick_after(60_000.0);
    assert_eq!(play.round.status().tick, None);
    play.send(Action::Resume);
    play.ticks(1);
    assert_eq!(head(play.game()), (8, 6));
    play.ticks(1);
    assert_eq!(head(play.game()), (9, 6));
}

#[test]
fn practice_sets_no_record() {
    let mut play = TestRound::<SnakeGame>::start("length=447");
    play.ticks(1);
    let status = play.round.status();
    assert_eq!((status.phase, status.uncounted.is_none()), (Phase::Over, false));
    assert_eq!(status.standing.pack(), PackedStanding { score: 1, tiebreak: Some(-250) });
}

#[test]
fn the_step_pace_moves_once_per_press_and_never_by_the_clock() {
    let mut play = TestRound::<SnakeGame>::start("mode=classic&pace=step");
    play.tick_after(60_000.0);
    [Down, Down, Up, Left].into_iter().for_each(|turn| play.press(turn));
    assert_eq!((head(play.game()), play.round.status().tick), ((10, 13), None));
    let surroundings = Surroundings {
        prize: Kind::Food,
        way: vec![(Left, 6), (Down, 3)],
        ahead: (Sighting::Wall, 11),
        blocked: vec![],
    };
    assert_eq!(Surroundings::of(play.game()), surroundings);
}

#[test]
fn the_way_that_is_read_out_crosses_an_edge_if_that_is_shorter() {
    let mut play = play();
    for _ in 0..play.game().board().width {
        play.ticks(1);
        let game = play.game();
        let moves: usize = Surroundings::of(game).way.iter().map(|leg| leg.1).sum();
        assert_eq!(moves, game.board().distance(game.body().head(), game.items()[0].cell));
    }
}

#[test]
fn a_quicker_win_outranks_a_slower_one_and_any_win_a_loss() {
    let result = |query: &str| {
        let mut play = TestRound::<SnakeGame>::start(query);
        play.ticks(1);
        assert_eq!((play.round.phase(), play.game().score()), (Phase::Over, 1));
        play.round.status().standing.pack()
    };
    let (fast, relaxed) = (result("length=447&pace=fast"), result("length=447&pace=relaxed"));
    assert_eq!((fast.tiebreak, relaxed.tiebreak), (Some(-70), Some(-450)));

    let mut loser = TestRound::<SnakeGame>::start("mode=classic&pace=fast");
    for (turn, moves) in [(Down, 5), (Left, 12)] {
        loser.press(turn);
        loser.ticks(moves);
    }
    let loss = loser.round.status().standing.pack();
    assert_eq!(loss, PackedStanding { score: 1, tiebreak: None });

    let mut progress = Progress::default();
    for (result, best) in [(loss, loss), (relaxed, relaxed), (fast, fast), (relaxed, fast)] {
        progress.offer("key", Record { result, day: 0, round: None });
        assert_eq!(progress.packed_best("key"), best);
    }
}

#[test]
fn a_turn_up_to_60_ms_late_saves_a_fatal_move_and_changes_no_replay() {
    let at_the_wall = |moves| {
        let mut play = TestRound::<SnakeGame>::start("mode=classic");
        play.ticks(moves);
        play
    };
    let mut in_time = at_the_wall(10);
    in_time.press(Left);
    in_time.ticks(1);

    let mut late = at_the_wall(11);
    late.now += 59.0;
    late.press(Left);
    assert_eq!((late.game(), late.code()), (in_time.game(), in_time.code()));
    assert_eq!(late.round.status().tick, Some(200));

    let too_late = at_the_wall(12);
    assert_eq!((too_late.round.phase(), too_late.now), (Phase::Over, 11.0 * 200.0 + 60.0));
}
