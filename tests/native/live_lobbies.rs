//! Lobbies, over a simulated network.

use tricade::engine::PlayerName;
use tricade::games::pong::Pong;
use tricade::games::snake::SnakeGame;
use tricade::live::{Command, DeviceId, Flow, Reach, Rematch, Ticket, Trouble};

use crate::network::{FAIR, Party, Simulated};
use crate::support::setup;

fn names<G: Simulated>(party: &Party<G>, index: usize) -> Vec<String> {
    let members = party.view(index).lobby.map(|lobby| lobby.members.clone()).unwrap_or_default();
    members.iter().map(|member| member.name.to_string()).collect()
}

fn sought<G: Simulated>(party: &Party<G>, index: usize) -> (Vec<DeviceId>, bool) {
    party.wire.borrow().sought[&party.devices[index].id].clone()
}

#[test]
fn every_device_sees_the_names_the_delays_and_the_hosts_options() {
    let mut party = Party::<SnakeGame>::gathered(3, FAIR, 1);
    party.command(2, Command::Rename(PlayerName::new("Cy")));
    party.command(0, Command::Choose(setup::<SnakeGame>("mode=arena&rivals=3&pace=fast").config));
    party.command(1, Command::Choose(setup::<SnakeGame>("mode=arena&pace=relaxed").config));
    party.command(1, Command::Start);
    party.run(3000);
    for index in 0..3 {
        let (view, expected) =
            (party.view(index), setup::<SnakeGame>("mode=arena&players=3&rivals=1&pace=fast"));
        let lobby = view.lobby.unwrap();
        assert_eq!(names(&party, index), ["P0", "P1", "Cy"]);
        assert!(lobby.members[1..].iter().all(|guest| (70..140).contains(&guest.delay)));
        assert!(lobby.config::<SnakeGame>() == Some(expected.config) && view.live.is_none());
    }
}

#[test]
fn devices_are_sought_only_while_a_seat_is_open_or_a_player_is_missing() {
    let mut party = Party::<Pong>::new(FAIR, 1);
    assert_eq!(sought(&party, 0), (vec![], true));
    party.arrive();
    assert_eq!(sought(&party, 1), (vec![DeviceId::HOST], false));
    party.run(1000);
    assert_eq!([0, 1].map(|index| sought(&party, index)), [(vec![], false), (vec![], false)]);
    party.command(0, Command::Start);
    party.run(2000);
    assert_eq!(sought(&party, 0), (vec![], false));
    party.isolate(Some(1));
    party.run(3000);
    assert_eq!(sought(&party, 0), (vec![DeviceId(1)], false));
}

#[test]
fn a_latecomer_is_told_that_it_is_full_and_gets_the_next_free_seat() {
    let mut party = Party::<Pong>::gathered(2, FAIR, 1);
    party.arrive();
    party.run(2000);
    assert_eq!((party.view(2).trouble, names(&party, 2)), (Some(Trouble::Full), vec![]));
    // As when a guest closes the tab and opens the link again.
    party.devices[1].is_asleep = true;
    assert!(party.run_until(|party| party.view(2).trouble.is_none()) < 4000);
    party.run(1000);
    assert_eq!(names(&party, 2), ["P0", "P2"]);
}

#[test]
fn a_guest_who_leaves_frees_the_seat_and_a_host_who_leaves_ends_the_lobby() {
    let mut party = Party::<SnakeGame>::gathered(3, FAIR, 1);
    party.leave(1);
    party.run(600);
    assert_eq!(names(&party, 2), ["P0", "P2"]);
    party.leave(0);
    party.run(5000);
    assert_eq!((party.view(2).trouble, sought(&party, 2).0), (Some(Trouble::Ended), vec![]));
    assert!(party.devices[2].room.ticket(party.now(2)).is_none());
}

#[test]
fn a_guest_is_told_which_step_failed_and_at_last_stops_calling() {
    for (reach, trouble, after) in [
        (Reach::NoTracker, Trouble::NoTracker, 0..200),
        (Reach::Trying, Trouble::NoTracker, 14_500..15_500),
        (Reach::Listed, Trouble::NoAnswer, 14_500..15_500),
        (Reach::NoRoute, Trouble::NoRoute, 14_500..15_500),
    ] {
        let mut party = Party::<Pong>::new(FAIR, 1);
        (party.devices[0].is_asleep, party.wire.borrow_mut().reach) = (true, reach);
        party.arrive();
        assert!(after.contains(&party.run_until(|party| party.view(1).trouble == Some(trouble))));
        party.run(301_000);
        assert_eq!(
            (party.view(1).trouble, sought(&party, 1).0),
            (Some(Trouble::Abandoned), vec![])
        );
    }
}

#[test]
fn the_lobby_outlasts_its_hosts_sleep_and_reload() {
    let mut party = Party::<SnakeGame>::gathered(2, FAIR, 1);
    party.command(0, Command::Choose(setup::<SnakeGame>("mode=arena&players=2&size=small").config));
    party.command(0, Command::Hide(true));
    party.devices[0].is_asleep = true;
    party.arrive();
    party.run(120_000);
    assert_eq!([1, 2].map(|index| party.view(index).trouble), [Some(Trouble::NoAnswer); 2]);
    party.reload(0, 1000);
    party.run(2000);
    assert!(
        (0..3).all(|index| party.view(index).trouble.is_none() && names(&party, index).len() == 3)
    );
    party.command(0, Command::Start);
    party.run_until(|party| party.flow(2) == Some(Flow::Running));
    assert_eq!(party.round(2).game().board().width, 17);
}

#[test]
fn a_hidden_guest_sits_a_match_out_and_cannot_make_one_start() {
    let mut party = Party::<SnakeGame>::gathered(2, FAIR, 1);
    party.command(1, Command::Hide(true));
    party.run(120);
    party.command(0, Command::Start);
    assert!(party.view(0).live.is_none());
    party.arrive();
    party.run(1000);
    party.command(0, Command::Start);
    party.command(1, Command::Hide(false));
    party.run(1000);
    assert_eq!([0, 1, 2].map(|index| party.view(index).live.is_some()), [true, false, true]);
    assert!(party.view(1).lobby.unwrap().has_match_under_way());
}

#[test]
fn a_rematch_begins_once_all_have_asked_and_has_a_seed_of_its_own() {
    let mut party = Party::<SnakeGame>::playing(3, "mode=arena&pace=fast&size=small", FAIR, 1);
    let first = party.finish(&[0, 1, 2]);
    party.command(0, Command::Rematch);
    party.command(1, Command::Rematch);
    party.arrive();
    party.run(3000);
    assert_eq!(party.view(1).lobby.unwrap().rematch(), Rematch::Awaits(vec![DeviceId(2)]));
    party.command(2, Command::Rematch);
    party.run(1500);
    assert!(party.devices.iter().all(|device| device.room.is_playing()));
    assert_ne!(party.finish(&[0, 1, 2, 3]).seed, first.seed);
}

#[test]
fn a_rematch_is_off_if_the_other_goes_to_the_lobby_or_leaves() {
    for leaves in [false, true] {
        let mut party =
            Party::<SnakeGame>::playing(2, "mode=arena&players=2&pace=fast&size=small", FAIR, 1);
        party.finish(&[0, 1]);
        party.command(0, Command::Rematch);
        if leaves {
            drop(party.leave(1))
        } else {
            party.command(1, Command::CloseResult)
        }
        party.run(1000);
        party.arrive();
        party.run(2000);
        assert!(
            [0, 2]
                .map(|index| party.view(index))
                .iter()
                .all(|view| view.live.is_none() && view.lobby.is_some())
        );
    }
}

#[test]
fn a_host_of_a_full_lobby_calls_its_guest_at_once_after_a_reload() {
    let mut party = Party::<Pong>::gathered(2, FAIR, 1);
    party.reload(0, 500);
    party.isolate(Some(0));
    party.run(200);
    assert_eq!(sought(&party, 0), (vec![DeviceId(1)], false));
}

#[test]
fn another_version_is_refused_on_both_sides() {
    let mut party = Party::<Pong>::new(FAIR, 1);
    party.wire.borrow_mut().tamper = Box::new(|_, packet| packet[0] ^= 1);
    party.arrive();
    party.run(2000);
    let troubles = [0, 1].map(|index| party.view(index).trouble);
    assert_eq!(troubles, [Some(Trouble::GuestOfOtherVersion), Some(Trouble::OtherVersion)]);
    assert_eq!(names(&party, 0), ["P0"]);
}

#[test]
fn a_ticket_for_another_game_gives_no_lobby_and_no_match() {
    let ticket_of = |party: &Party<SnakeGame>| party.devices[1].room.ticket(party.now(1)).unwrap();
    let mut party = Party::<Pong>::gathered(2, FAIR, 1);
    party.reload_with(1, 0, ticket_of(&Party::playing(2, "mode=arena", FAIR, 1)));
    assert!(party.view(1).live.is_none() && party.view(1).lobby.is_none());
}

#[test]
fn a_ticket_goes_stale_and_a_damaged_one_is_none() {
    let party = Party::<Pong>::new(FAIR, 1);
    let (now, text) = (party.now(0), party.devices[0].room.ticket(party.now(0)).unwrap().encode());
    let ticket = Ticket::decode(&text).unwrap();
    assert!(ticket.is_fresh(now + 60_000.0) && !ticket.is_fresh(now + 3_600_000.0));
    assert!(Ticket::decode(&text[..text.len() - 1]).is_none());
}
