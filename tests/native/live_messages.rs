//! What live play reads from outside: links, settings, trackers' messages and peers' packets.

use std::rc::Rc;

use strum::VariantArray;
use tricade::codec::{FormatError, checksum};
use tricade::engine::{Controller, Direction, Gesture, PlayerName, Random};
use tricade::games::pong::Pong;
use tricade::games::snake::{SnakeGame, Strength};
use tricade::live::tracker::{FromTracker, LARGEST_MESSAGE};
use tricade::live::{
    DeviceId, Fixture, Invitation, LARGEST_PACKET, LiveGame, LiveGameId, Lobby,
    MOST_PACKETS_PER_SECOND, Member, NetworkSettings, Packet, PacketError, Presence, RateLimit,
    Reply, SharedLog, Timeline, Trouble, VERSION,
};
use tricade::replay::Simulation;
use tricade::round::Seats;
use tricade::route::{Named, Query, Route, Sent};

use crate::hostile::{self, FROM_TRACKER, listing};
use crate::network::{FAIR, Party};
use crate::support::setup;

#[test]
fn an_invitation_opens_as_it_was_made_and_a_cut_one_says_so() {
    let link = include_str!("../fixtures/live-v1.txt").trim();
    let Ok(Route::Sent(Sent::Live, code)) = Route::parse(&format!("{link}).")) else {
        panic!("{link}")
    };
    let invitation = Invitation::decode(&code).unwrap();
    assert_eq!((invitation.game, invitation.route().to_string()), (LiveGameId::Pong, link.into()));
    assert_eq!(Invitation::decode(&code[..30]), Err(FormatError::Cut));
}

#[test]
fn settings_name_their_trackers_or_turn_live_play_off() {
    let shipped = NetworkSettings::read(include_str!("../../assets/network.json")).unwrap();
    assert!(shipped.trackers.len() > 1 && shipped.rtc_configuration().contains("stun:"));
    let plain = NetworkSettings::read(r#"{ "trackers": ["ws://a"], "note": 1 }"#).unwrap();
    assert_eq!(plain.rtc_configuration(), r#"{"iceServers":[]}"#);
    for (json, trouble) in [
        (r#"{ "trackers": [], "iceServers": [] }"#, Trouble::TurnedOff),
        (r#"{ "trackers": ["https://a"] }"#, Trouble::BadSettings),
        (r#"{ "iceServers": [] }"#, Trouble::BadSettings),
        ("<!doctype html>", Trouble::BadSettings),
    ] {
        assert_eq!(NetworkSettings::read(json), Err(trouble));
    }
}

#[test]
fn a_trackers_messages_are_read_and_an_answer_goes_back_to_its_offer() {
    let [listed, offer, answer] = FROM_TRACKER.map(|text| listing().read(text).unwrap());
    assert_eq!(
        (listed, answer),
        (FromTracker::Listed, FromTracker::Answer { sealed: "sealed".into() })
    );
    let FromTracker::Offer { from, .. } = offer else { panic!("{offer:?}") };
    let sent: serde_json::Value = serde_json::from_str(&listing().answer("reply", &from)).unwrap();
    assert_eq!(
        [&sent["to_peer_id"], &sent["offer_id"], &sent["answer"]["sdp"]],
        ["caller", "one", "reply"]
    );

    let too_long = FROM_TRACKER[1].replace("sealed", &"x".repeat(LARGEST_MESSAGE));
    let refusal = r#"{"action":"announce","failure reason":"no","info_hash":"topic"}"#;
    for text in [&too_long, &FROM_TRACKER[1].replace("topic", "other"), refusal, &"[".repeat(9000)]
    {
        assert_eq!(listing().read(text), None);
    }
}

#[test]
fn the_largest_honest_packets_fit_and_a_larger_one_is_not_read() {
    let name = PlayerName::new(&"😀".repeat(20));
    let member = Member {
        device: DeviceId(u64::MAX),
        name: name.clone(),
        delay: 3000,
        presence: Presence::Away,
    };
    let options = Query::parse(
        "mode=arena&players=4&rivals=0&opponent=master&habits=1&pace=relaxed&size=large",
    );
    let fixture = Fixture {
        number: 1,
        seed: u64::MAX,
        options: options.clone(),
        players: vec![(member.device, name); 4],
    };
    let lobby = Lobby { members: vec![member; 4], options, fixture: Some(fixture) };
    let mut log = SharedLog::new(0, 2);
    (0..500).for_each(|_| log.add_own_frame(Some(Gesture::Drag(Controller::First, 0.1))));
    for packet in [Packet::Lobby { time: u64::MAX, lobby }, frames(&log)] {
        let mut bytes = packet.encode();
        assert!(bytes.len() < LARGEST_PACKET / 3);
        assert_eq!(Packet::decode(&bytes), Ok(packet));
        bytes.resize(LARGEST_PACKET + 1, 0);
        assert_eq!(Packet::decode(&bytes), Err(PacketError::Unreadable));
    }
}

#[test]
fn a_flood_is_read_no_faster_than_the_limit() {
    let mut limit = RateLimit::new(50);
    assert_eq!((0..2000).filter(|&time| limit.allows(1e6 + f64::from(time))).count(), 50 + 99);

    let mut party = Party::<Pong>::gathered(2, FAIR, 1);
    let (now, guest) = (party.now(0), party.devices[1].id);
    let host = &mut party.devices[0].room;
    (0..MOST_PACKETS_PER_SECOND).for_each(|_| host.receive(guest, b"noise", now));
    host.receive(guest, &Packet::Goodbye.encode(), now);
    assert!(host.view().lobby.unwrap().has(guest));
    host.receive(guest, &Packet::Goodbye.encode(), now + 100.0);
    assert!(!host.view().lobby.unwrap().has(guest));
}

#[test]
fn a_peers_gestures_are_checked_and_its_frames_bounded() {
    let (mut own, mut peer) = (SharedLog::new(0, 2), SharedLog::new(1, 2));
    for across in [f64::NAN, f64::INFINITY, 1e300].repeat(100) {
        peer.add_own_frame(Some(Gesture::PointAt(across)));
    }
    for time in 1..20 {
        own.merge(1, peer.update_for(0, time.into()), Pong::shared_gesture);
        peer.merge(0, own.update_for(1, time.into()), Pong::shared_gesture);
    }
    (0..100).for_each(|_| own.add_own_frame(None));
    assert_eq!(own.known_frames(), 15);
    assert!((0..15).all(|frame| own.deeds(frame) == own.deeds(99)));
}

#[test]
fn changed_messages_and_packets_cause_no_panic() {
    (0..2000).for_each(|case| hostile::tracker_messages(&mut Random::new(case, 0)));
    (0..40).for_each(|case| hostile::peer_packets(&mut Random::new(case, 0)));
}

fn frames(log: &SharedLog) -> Packet {
    Packet::Frames { number: 1, update: Box::new(log.update_for(1, 1.8e12)), checksum: (1, [2; 4]) }
}

/// The checksums and a packet of a match between seeded gestures and the computer.
fn sample<G: LiveGame>(options: &str) -> Vec<u8> {
    let (setup, mut random) = (setup::<G>(options), Random::new(1, 0));
    let mut log = SharedLog::new(0, 2);
    log.give_up(1);
    log.agree();
    for _ in 0..2000 {
        let (controller, way) = (Controller::First, Direction::VARIANTS[random.below(4)]);
        let gestures = [
            Gesture::Press(controller, way),
            Gesture::Hold(controller, way),
            Gesture::Release(controller, way),
            Gesture::ReleaseAll,
            Gesture::Swipe(controller, way),
            Gesture::PointAt(random.spread().abs()),
            Gesture::Drag(controller, random.spread() / 10.0),
        ];
        log.add_own_frame(gestures.get(random.below(40)).copied().and_then(G::shared_gesture));
    }
    let simulation = Simulation::<G>::new(&setup.config, setup.rules, 1);
    let seats = Seats::between_devices(
        &*simulation.game,
        0,
        Rc::new([PlayerName::default(), PlayerName::default()]),
    );
    let mut timeline = Timeline::new(simulation, seats);
    while timeline.is_catching_up(&log) {
        timeline.follow(&log);
    }
    let checksums = timeline.checksums().iter().flat_map(|sum| sum.to_le_bytes());
    checksums.chain(frames(&log).encode().split_off(4)).collect()
}

#[test]
fn the_version_changes_with_the_rules_the_rivals_and_the_packets() {
    let mut bytes = [sample::<Pong>("mode=versus"), sample::<Pong>("mode=versus&smash=1")].concat();
    for strength in Strength::VARIANTS {
        bytes.extend(sample::<SnakeGame>(&format!(
            "mode=arena&players=2&rivals=2&habits=1&pace=fast&opponent={}",
            strength.name()
        )));
    }
    let (name, presence) = (PlayerName::new("A"), Presence::WantsRematch);
    let member = Member { device: DeviceId(1), name: name.clone(), delay: 2, presence };
    let fixture = Fixture {
        number: 3,
        seed: 4,
        options: Query::parse("a"),
        players: vec![(DeviceId(5), name.clone())],
    };
    let lobby = Lobby { members: vec![member], options: Query::parse("b"), fixture: Some(fixture) };
    for packet in [
        Packet::Lobby { time: 6, lobby },
        Packet::Reply(Reply { to_time: 7, name, presence }),
        Packet::Goodbye,
    ] {
        bytes.extend(packet.encode().split_off(4));
    }
    assert_eq!(VERSION, checksum(&bytes), "live::VERSION must become the value on the right");
}
