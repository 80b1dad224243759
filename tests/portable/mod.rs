//! Runs natively and in wasm, against the same pinned values.

use std::rc::Rc;

use tricade::codec::checksum;
use tricade::engine::{Bot, Cue, Game, Options};
use tricade::games::breakout::Breakout;
use tricade::games::pong::Pong;
use tricade::games::snake::{SnakeBot, SnakeGame, Turns, daily};
use tricade::replay::{Replay, ReplayIndex};
use tricade::route::{GameId, Query, Reader};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// The score, the steps, and a checksum of the exact position of everything that happened.
pub fn fingerprint(code: &str) -> String {
    fn play<G: Game>(replay: Replay) -> String {
        let recording = ReplayIndex::<G>::new(Rc::new(replay)).unwrap();
        let (mut run, mut events) = (recording.at(0), Vec::new());
        while let Some(input) = recording.input(&run) {
            run.step(input, &mut events);
        }
        // The fixtures are older than these cues, which no rule depends on.
        events.retain(|event| !matches!(event.cue, Cue::Turn | Cue::Portal | Cue::Flip));
        let bits: Vec<u8> =
            events.iter().flat_map(|event| event.at).flat_map(f64::to_le_bytes).collect();
        format!("score={} steps={} events={:08x}", run.game.score(), run.steps, checksum(&bits))
    }
    let replay = Replay::decode(code).unwrap();
    match replay.game {
        GameId::Snake => play::<SnakeGame>(replay),
        GameId::Pong => play::<Pong>(replay),
        GameId::Breakout => play::<Breakout>(replay),
    }
}

#[test]
fn golden_replays_play_as_they_were_recorded() {
    let files = [
        include_str!("../fixtures/replays-v1.txt"),
        include_str!("../fixtures/replays-v1-mix-and-arena.txt"),
        include_str!("../fixtures/replays-v1-journey-and-daily.txt"),
        include_str!("../fixtures/replays-v1-campaign-rules-2.txt"),
        include_str!("../fixtures/replays-v1-made-levels.txt"),
        include_str!("../fixtures/replays-v1-generated.txt"),
        include_str!("../fixtures/replays-v1-puzzles.txt"),
        include_str!("../fixtures/replays-v1-runs.txt"),
        include_str!("../fixtures/replays-v1-ladder-and-master.txt"),
    ];
    let lines: Vec<_> = files.into_iter().flat_map(str::lines).collect();
    assert!(lines.len() > 30);
    for line in lines {
        let [name, result, code] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert_eq!(fingerprint(code), result, "{name}");
    }
}

/// A race or a challenge needs one seed to give one match on every device. Tuning the Master changes the number.
#[test]
fn the_master_decides_alike_on_every_target() {
    let link = Query::parse("mode=arena&rivals=3&opponent=master&habits=1&size=small");
    let mut game = SnakeGame::new(&Options::read(&mut Reader::new(&link)), 1, 7);
    let mut cells = Vec::new();
    for _ in 0..120 {
        let turns = Turns([0, 1, 2, 3].map(|seat| SnakeBot::default().next_move(&game, seat)));
        game.step(turns, &mut Vec::new());
        cells.extend(game.bodies().iter().flat_map(|body| (body.head() as u16).to_le_bytes()));
    }
    assert_eq!(checksum(&cells), 0xffd9f96e);
}

/// Replays name the built-in boards and do not carry them, so these are part of the rules.
#[test]
fn the_built_in_boards_are_unchanged() {
    let boards = [
        &include_bytes!("../../assets/campaign-1.txt")[..],
        include_bytes!("../../assets/campaign-2.txt"),
        include_bytes!("../../assets/mazes.txt"),
        include_bytes!("../../assets/journey-1.txt"),
        include_bytes!("../../assets/puzzles-1.txt"),
        include_bytes!("../../assets/walls-1.txt"),
    ];
    assert_eq!(
        boards.map(checksum),
        [0x165c7367, 0xca06c1ff, 0x28678de0, 0xb8e6248f, 0x18cad9ed, 0xb5ceb383]
    );
}

/// The same goes for the level of each day.
#[test]
fn a_sample_of_the_daily_levels_is_unchanged() {
    let mut text = String::new();
    for day in (20_800..21_900).step_by(11) {
        let level = daily::level(day);
        let walls = (0..level.board.area()).filter(|&cell| level.board.is_wall(cell));
        let rules = level.rules;
        let numbers = [level.par.unwrap(), level.seed as u32, rules.foods, rules.goal.unwrap()];
        let twists: Vec<_> = rules.twists.iter().collect();
        let cells = (walls.collect::<Vec<_>>(), &level.body, level.exit);
        text += &format!("{numbers:?} {twists:?} {:?} {cells:?}\n", rules.edges);
    }
    assert_eq!(checksum(text.as_bytes()), 0xdbcb1bee);
}
