use tricade::engine::Direction::*;
use tricade::games::snake::Snake;
use tricade::games::snake::outlook::{Outlook, Sighting};
use tricade::round::{Command, Mark, Phase};

use crate::snake::head;
use crate::support::Table;

fn table() -> Table<Snake> {
    Table::start("seed=1")
}

#[test]
fn two_quick_turns_are_both_taken_at_any_gap() {
    for gap in [0.0, 1.0, 60.0, 190.0] {
        let mut table = table();
        table.press(Up);
        table.tick_after(gap);
        table.press(Left);
        table.tick_after(250.0 - gap);
        assert_eq!(head(table.game()), (8, 5));
        table.ticks(1);
        assert_eq!((head(table.game()), table.round.phase()), ((7, 5), Phase::Playing));
    }
}

#[test]
fn at_most_two_of_ten_turns_are_taken() {
    let mut table = table();
    [Up, Left, Down, Right].into_iter().cycle().take(10).for_each(|turn| table.press(turn));
    table.ticks(5);
    assert_eq!(head(table.game()), (4, 5));
}

#[test]
fn reversals_and_repeats_take_no_place_in_the_queue() {
    let mut table = table();
    [Left, Right, Right, Up, Down, Up, Left].into_iter().for_each(|turn| table.press(turn));
    table.ticks(2);
    assert_eq!(head(table.game()), (7, 5));
}

#[test]
fn a_restart_keeps_the_links_seed_and_takes_the_next_turn() {
    let mut table = table();
    let first = table.game().clone();
    table.press(Up);
    table.send(Command::Restart(99));
    assert_eq!(*table.game(), first);
    table.press(Down);
    table.ticks(1);
    assert_eq!(head(table.game()), (8, 7));
}

#[test]
fn an_early_tick_skips_no_move() {
    let mut table = table();
    for (delay, x) in [(249.0, 9), (251.0, 10), (249.0, 11)] {
        table.tick_after(delay);
        assert_eq!(head(table.game()), (x, 6));
    }
}

#[test]
fn a_stall_is_one_move_and_the_next_gets_its_time() {
    let mut table = table();
    table.tick_after(60_000.0);
    table.tick_after(5.0);
    assert_eq!(head(table.game()), (9, 6));
}

#[test]
fn a_pause_stops_the_timer_and_resuming_gives_grace() {
    let mut table = table();
    table.send(Command::Pause);
    table.tick_after(60_000.0);
    assert_eq!(table.round.status().tick, None);
    table.send(Command::Resume);
    table.ticks(1);
    assert_eq!(head(table.game()), (8, 6));
    table.ticks(1);
    assert_eq!(head(table.game()), (9, 6));
}

#[test]
fn a_win_ranks_by_time_and_practice_sets_no_record() {
    let mut table = Table::<Snake>::start("length=447");
    table.ticks(1);
    let status = table.round.status();
    assert_eq!((status.phase, status.sets_records), (Phase::Over, false));
    assert_eq!(status.mark, Mark { score: 1, tiebreak: Some(-250) });
    assert!(status.mark > Mark { score: 1, tiebreak: Some(-500) });
}

#[test]
fn the_step_pace_moves_once_per_press_and_never_by_the_clock() {
    let mut table = Table::<Snake>::start("mode=classic&pace=step");
    table.tick_after(60_000.0);
    [Down, Down, Up, Left].into_iter().for_each(|turn| table.press(turn));
    assert_eq!((head(table.game()), table.round.status().tick), ((10, 13), None));
    let outlook =
        Outlook { food: vec![(Left, 6), (Down, 3)], ahead: (Sighting::Wall, 11), blocked: vec![] };
    assert_eq!(Outlook::of(table.game()), outlook);
}
