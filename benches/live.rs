//! Live matches over a simulated network: `[matches for each row]`. A match whose devices end with different
//! replays stops the run.
#![allow(dead_code, reason = "the tests use the rest of the shared module")]

#[path = "../tests/native/network/mod.rs"]
mod network;

use network::wire::POOR;
use network::{Conditions, Counts, FAIR, Party, Simulated};
use tricade::games::pong::Pong;
use tricade::games::snake::SnakeGame;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Silence {
    Never,
    TenSeconds,
    ForGood,
}

fn play<G: Simulated>(
    players: usize,
    options: &str,
    conditions: Conditions,
    silence: Silence,
    seed: u64,
) -> Counts {
    let mut party = Party::<G>::playing(players, options, conditions, seed);
    let mut finishers = Vec::from_iter(0..players);
    let silent = (seed / 6) as usize % players;
    if silence != Silence::Never {
        party.run(2000 + seed * 37 % 5000);
        party.isolate(Some(silent));
    }
    match silence {
        Silence::Never => {}
        Silence::TenSeconds => {
            party.run(10_000);
            party.isolate(None);
        }
        Silence::ForGood => finishers.retain(|&index| index != silent),
    }
    party.finish(&finishers);
    assert_eq!(party.round(finishers[0]).seats().is_bot(silent), silence == Silence::ForGood);
    party.counts
}

fn main() {
    let matches = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1000);
    for (network, conditions, silence) in [
        ("100 ms, 2% lost", FAIR, Silence::Never),
        ("300 ms, 10% lost", POOR, Silence::Never),
        ("100 ms, one silent for 10 s", FAIR, Silence::TenSeconds),
        ("100 ms, one silent for good", FAIR, Silence::ForGood),
    ] {
        // Half are Pong, and the rest the Arena for two, three and four devices.
        let counts = Vec::from_iter((0..matches).map(|seed| match seed % 6 {
            arena @ 0..3 => play::<SnakeGame>(
                2 + arena as usize,
                "mode=arena&rivals=1",
                conditions,
                silence,
                seed,
            ),
            _ => play::<Pong>(2, "mode=versus&smash=1", conditions, silence, seed),
        }));
        let percent = |part: fn(&Counts) -> usize, whole: fn(&Counts) -> usize| {
            100.0 * counts.iter().map(part).sum::<usize>() as f64
                / counts.iter().map(whole).sum::<usize>() as f64
        };
        println!(
            "{network}: {matches} matches with one replay each; {:.2}% of frames wait; {:.1}% of full speed; called slow in {:.1}%; {:.2}% of gestures show at the next tick",
            percent(|counts| counts.frames_waited, |counts| counts.frames),
            percent(|counts| counts.frames_played, |counts| counts.frames),
            percent(|counts| counts.frames_called_slow, |counts| counts.frames),
            percent(|counts| counts.gestures_shown_at_once, |counts| counts.gestures),
        );
    }
}
