//! Live matches, over a simulated network. `scripts/bench live` plays many more.

use std::collections::BTreeMap;

use proptest::prelude::*;
use tricade::engine::{Controller, Cue, Direction, Game, Gesture};
use tricade::games::pong::Pong;
use tricade::games::snake::{BoutPhase, SnakeGame};
use tricade::live::{Command, DeviceId, Flow, LiveGame, Packet, Trouble};
use tricade::round::Phase;

use crate::network::wire::POOR;
use crate::network::{FAIR, Party};

const ARENA: &str = "mode=arena&rivals=1&pace=fast&size=small";
const PONG: &str = "mode=versus&smash=1";

fn press(direction: Direction) -> Gesture {
    Gesture::Press(Controller::First, direction)
}

#[test]
fn on_a_fair_network_all_have_one_replay_and_hardly_a_frame_waits() {
    let mut pong = Party::<Pong>::playing(2, PONG, FAIR, 1);
    let mut arena = Party::<SnakeGame>::playing(4, ARENA, FAIR, 1);
    pong.finish(&[0, 1]);
    arena.finish(&[0, 1, 2, 3]);
    for counts in [pong.counts, arena.counts] {
        assert!(counts.frames_waited * 100 < counts.frames && counts.frames_called_slow == 0);
        assert!(counts.gestures_shown_at_once * 100 > counts.gestures * 95);
    }
    assert!(pong.round(0).uncounted().is_some() && arena.round(0).uncounted().is_some());
}

#[test]
fn on_a_poor_network_play_slows_and_says_so() {
    let mut party = Party::<SnakeGame>::playing(3, ARENA, POOR, 1);
    party.finish(&[0, 1, 2]);
    let counts = party.counts;
    assert!(
        counts.frames_waited * 20 > counts.frames
            && counts.frames_called_slow * 10 > counts.frames * 9
    );
}

#[test]
fn a_turn_at_the_last_moment_is_never_shown_as_a_crash() {
    let mut party = Party::<SnakeGame>::playing(2, "mode=arena&players=2", FAIR, 1);
    party.devices.iter_mut().for_each(|device| device.is_idle = true);
    party.command(1, Command::Gesture(press(Direction::Up)));
    let is_at_edge = |party: &Party<SnakeGame>| {
        let round = party.round(1);
        round.game().board().position(round.game().bodies()[1].head()).1 == 0
    };
    party.run_until(is_at_edge);
    party.run(130);
    party.command(1, Command::Gesture(press(Direction::Left)));
    for _ in 0..400 {
        party.run(1);
        assert_eq!(party.round(0).game().arena().unwrap().phase, BoutPhase::Playing);
    }
    assert_eq!(party.round(0).game().bodies()[1].heading, Direction::Left);
}

#[test]
fn each_player_hears_each_point_once_and_from_their_own_side() {
    let mut party = Party::<Pong>::playing(2, PONG, FAIR, 2);
    let mut heard = [BTreeMap::new(), BTreeMap::new()];
    while party.devices.iter().any(|device| device.room.is_playing()) {
        party.run(20);
        for (index, cues) in heard.iter_mut().enumerate() {
            cues.extend(
                party.round(index).events().iter().map(|logged| (logged.number, logged.event.cue)),
            );
        }
    }
    let round = party.round(0);
    for (seat, cues) in heard.iter().enumerate() {
        let count =
            |kinds: [Cue; 2]| cues.values().filter(|cue| kinds.contains(cue)).count() as u32;
        assert_eq!(count([Cue::Point, Cue::Win]), round.game().points[seat]);
        assert_eq!(count([Cue::Miss, Cue::Lose]), round.game().points[1 - seat]);
        assert_eq!(cues.values().any(|&cue| cue == Cue::Win), round.game().winner() == Some(seat));
    }
}

#[test]
fn a_pause_holds_everyone_with_a_countdown_and_resumes_with_another() {
    let mut party = Party::<SnakeGame>::playing(3, ARENA, FAIR, 1);
    party.run(3000);
    party.command(1, Command::Pause(true));
    party.run(5500);
    let steps = party.round(0).steps();
    for index in 0..3 {
        assert_eq!(party.flow(index), Some(Flow::Held { seats: vec![1], seconds: Some(10) }));
        assert_eq!(party.round(index).phase(), Phase::Paused);
    }
    party.command(1, Command::Pause(false));
    party.run(800);
    assert_eq!((party.flow(0), party.round(0).steps()), (Some(Flow::Resuming(2)), steps));
    party.finish(&[0, 1, 2]);
}

#[test]
fn an_absence_counts_only_while_someone_is_there_to_wait() {
    let mut party = Party::<Pong>::playing(2, PONG, FAIR, 1);
    (0..2).for_each(|index| party.command(index, Command::Pause(true)));
    party.run(60_000);
    assert_eq!(party.flow(1), Some(Flow::Held { seats: vec![0, 1], seconds: None }));
    party.command(0, Command::Pause(false));
    party.run(5500);
    for index in 0..2 {
        assert_eq!(party.flow(index), Some(Flow::Held { seats: vec![1], seconds: Some(10) }));
    }
}

#[test]
fn a_key_that_is_let_go_during_a_hold_does_not_stick() {
    let mut party = Party::<Pong>::playing(2, PONG, FAIR, 1);
    party.devices[0].is_idle = true;
    party.command(0, Command::Gesture(press(Direction::Left)));
    party.run(100);
    party.command(1, Command::Hide(true));
    party.run(1000);
    party.command(0, Command::Gesture(Gesture::Release(Controller::First, Direction::Left)));
    party.run(1000);
    let x = party.round(0).game().paddles[0].centre.x;
    party.command(1, Command::Hide(false));
    party.run(3000);
    assert_eq!(party.round(0).game().paddles[0].centre.x, x);
}

#[test]
fn a_player_who_is_away_for_too_long_is_replaced_and_told_so() {
    for away in [0, 2] {
        let mut party = Party::<SnakeGame>::playing(3, ARENA, FAIR, 1);
        party.run(3000);
        party.command(away, Command::Hide(true));
        party.devices[away].is_asleep = true;
        party.run(18_000);
        assert!(party.round(1).seats().is_bot(away));
        party.devices[away].is_asleep = false;
        party.command(away, Command::Hide(false));
        party.run(1500);
        let view = party.view(away);
        assert!(
            view.trouble == Some(Trouble::Replaced) && view.live.is_none() && view.lobby.is_some()
        );
        party.finish(&[1, 2 - away]);
    }
}

#[test]
fn a_rival_takes_over_at_once_from_a_player_who_leaves() {
    for leaver in [0, 1] {
        let mut party = Party::<Pong>::playing(2, PONG, FAIR, 1);
        party.run(3000);
        party.leave(leaver);
        assert!(party.run_until(|party| party.round(1 - leaver).seats().is_bot(leaver)) < 200);
        party.finish(&[1 - leaver]);
        assert!(
            party.round(1 - leaver).game().points[1 - leaver] > 0,
            "the rival cannot be beaten"
        );
    }
}

#[test]
fn a_bout_is_hurried_once_only_replaced_players_and_rivals_are_left() {
    let mut party = Party::<SnakeGame>::playing(2, "mode=arena&rivals=1&opponent=hard", FAIR, 1);
    party.devices[0].is_idle = true;
    party.leave(1);
    party.run_until(|party| !party.round(0).game().body().is_alive());
    let steps = party.round(0).steps();
    party.run(600);
    assert_eq!((party.round(0).steps() - steps, party.round(0).speed()), (20, 5));
}

#[test]
fn two_guests_with_no_route_between_them_play_through_the_host() {
    let mut party = Party::<SnakeGame>::gathered(3, FAIR, 1);
    party.wire.borrow_mut().cut =
        [(1, 2), (2, 1)].map(|(from, to)| (DeviceId(from), DeviceId(to))).into();
    party.command(0, Command::Start);
    party.run(1000);
    party.finish(&[0, 1, 2]);
    assert!((0..3).all(|seat| !party.round(0).seats().is_bot(seat)));
}

#[test]
fn a_changed_checksum_stops_the_match_for_all_and_leaves_the_lobby() {
    let mut party = Party::<SnakeGame>::playing(3, ARENA, FAIR, 1);
    party.wire.borrow_mut().tamper = Box::new(|from, packet| {
        if from == DeviceId(2) && matches!(Packet::decode(packet), Ok(Packet::Frames { .. })) {
            *packet.last_mut().unwrap() ^= 1;
        }
    });
    party.run(1500);
    for index in 0..3 {
        let view = party.view(index);
        assert!(view.trouble == Some(Trouble::Mismatch) && view.live.is_none());
        assert!(view.lobby.unwrap().can_start());
    }
}

#[test]
fn a_reload_at_the_result_shows_it_again_and_one_in_the_lobby_starts_nothing() {
    let mut party = Party::<SnakeGame>::playing(2, ARENA, FAIR, 1);
    let replay = party.finish(&[0, 1]);
    party.reload(1, 1000);
    assert!(party.finish(&[0, 1]) == replay && party.round(1).game().outcome().is_some());
    party.command(1, Command::CloseResult);
    party.reload(1, 1000);
    party.run(1000);
    assert!(party.view(1).live.is_none() && party.view(1).lobby.is_some());
}

#[derive(Clone, Copy, Debug)]
enum Mishap {
    Reload,
    Silence,
    Sleep,
    Pause,
}

fn suffer(party: &mut Party<SnakeGame>, mishap: Mishap, index: usize, length: u64) {
    let set = |party: &mut Party<SnakeGame>, is_on: bool| match mishap {
        Mishap::Reload => {}
        Mishap::Silence => party.isolate(is_on.then_some(index)),
        Mishap::Sleep => party.devices[index].is_asleep = is_on,
        Mishap::Pause => party.command(index, Command::Pause(is_on)),
    };
    set(party, true);
    if let Mishap::Reload = mishap {
        party.reload(index, length)
    } else {
        party.run(length)
    }
    set(party, false);
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn everyone_comes_back_from_short_mishaps(
        seed in 0..1000_u64,
        mishaps in prop::collection::vec(
            (prop::sample::select(&[Mishap::Reload, Mishap::Silence, Mishap::Sleep, Mishap::Pause]), 0..3_usize, 0..10_000_u64, 500..3000_u64),
            1..5,
        ),
    ) {
        let mut party = Party::<SnakeGame>::playing(3, ARENA, FAIR, seed);
        for (mishap, index, length, gap) in mishaps {
            party.run(gap);
            suffer(&mut party, mishap, index, length);
        }
        party.finish(&[0, 1, 2]);
        prop_assert!((0..3).all(|seat| !party.round(0).seats().is_bot(seat)));
    }

    /// Some devices have given the player up by then, and others have not.
    #[test]
    fn a_return_at_the_last_moment_splits_nobody_who_plays_on_together(
        seed in 0..1000_u64,
        index in 0..4_usize,
        length in 14_900..15_060_u64,
    ) {
        let mut party = Party::<SnakeGame>::playing(4, ARENA, FAIR, seed);
        party.run(3000);
        suffer(&mut party, Mishap::Sleep, index, length);
        party.run(3000);
        let playing = Vec::from_iter((0..4).filter(|&other| party.devices[other].room.is_playing()));
        prop_assert!((0..4).all(|other| playing.contains(&other) || other == index));
        party.finish(&playing);
    }
}
