//! Tracker messages and peers that cannot be trusted, for the tests and the fuzzer.

use tricade::engine::Random;
use tricade::games::pong::Pong;
use tricade::games::snake::SnakeGame;
use tricade::live::tracker::{Greeting, Listing};
use tricade::live::{Command, DeviceId, NetworkSettings};

use crate::network::{FAIR, Party, Simulated};

pub fn mutated(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=random.below(3) {
        let at = random.below(bytes.len() + 1);
        let end = (at + random.below(4)).min(bytes.len());
        let donor = random.below(bytes.len() + 1);
        let filling = match random.below(4) {
            0 => vec![random.below(256) as u8; end - at],
            1 => vec![b"\x00\x01\x7f\xff0919\n&%"[random.below(11)]; random.below(6)],
            _ => bytes[donor..].iter().copied().take(random.below(20)).collect(),
        };
        bytes.splice(at..end, filling);
    }
    bytes
}

pub const FROM_TRACKER: [&str; 3] = [
    r#"{"complete":0,"incomplete":2,"action":"announce","info_hash":"topic","interval":120}"#,
    r#"{"action":"announce","offer":{"type":"offer","sdp":"sealed"},"offer_id":"one","peer_id":"caller","info_hash":"topic"}"#,
    r#"{"action":"announce","answer":{"type":"answer","sdp":"sealed"},"offer_id":"one","peer_id":"called","info_hash":"topic"}"#,
];

pub fn listing() -> Listing {
    Listing { topic: "topic".into(), peer_id: "own".into() }
}

pub fn tracker_messages(random: &mut Random) {
    let message = mutated(FROM_TRACKER[random.below(FROM_TRACKER.len())].as_bytes(), random);
    listing().read(&String::from_utf8_lossy(&message));
    let greeting = Greeting {
        call: u64::MAX,
        from: DeviceId(7),
        to: DeviceId::HOST,
        description: "v=0".into(),
    };
    Greeting::decode(&mutated(&greeting.encode(), random));
    let settings = mutated(include_bytes!("../../assets/network.json"), random);
    NetworkSettings::read(&String::from_utf8_lossy(&settings))
        .map(|read| read.rtc_configuration())
        .ok();
}

/// One device's packets are changed, in the lobby or from the start of a match on.
pub fn peer_packets(random: &mut Random) {
    fn run<G: Simulated>(random: &mut Random) {
        let players = 2 + random.below(G::MOST_PLAYERS - 1);
        let mut party = Party::<G>::gathered(players, FAIR, random.below(1000) as u64);
        let (liar, one_in) = (DeviceId(random.below(players) as u64), 1 + random.below(8));
        let mut changes = Random::new(random.below(1 << 30) as u64, 0);
        party.wire.borrow_mut().tamper = Box::new(move |from, packet| {
            if from == liar && changes.below(one_in) == 0 {
                let body = mutated(&packet.split_off(4), &mut changes);
                packet.extend(body);
            }
        });
        for _ in 0..8 {
            party.command(0, Command::Start);
            party.run(500);
            for index in 0..players {
                if let Some(lobby) = party.view(index).lobby {
                    assert!(lobby.members.len() <= G::MOST_PLAYERS);
                }
            }
        }
    }
    [run::<SnakeGame>, run::<Pong>][random.below(2)](random);
}
