//! Feeds mutated input to every decoder: `[seconds for each]`. TARGET picks some by name. Cases are seeded
//! by their number.
#![allow(clippy::disallowed_methods, reason = "benchmarks run natively, where Instant works")]

#[path = "../tests/native/autoplay.rs"]
mod autoplay;
#[path = "../tests/native/edits.rs"]
mod edits;
#[path = "../tests/native/hostile.rs"]
mod hostile;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/native/network/mod.rs"]
mod network;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use tricade::codec::{Envelope, compress, decompress, deflate, inflate};
use tricade::cup::{Cup, Heat, Intake, Table};
use tricade::editor::snake::SnakeSheet;
use tricade::editor::{AnyDraft, Draft, Editor};
use tricade::engine::{Design, DesignVersion, Game, Playable, Random};
use tricade::games::breakout::{Breakout, levels};
use tricade::games::pong::Pong;
use tricade::games::snake::{SnakeBot, SnakeGame};
use tricade::live::{self, Command, Invitation, Ticket};
use tricade::replay::{Replay, ReplayIndex};
use tricade::round::Setup;
use tricade::route::{GameId, Query, Route};
use tricade::storage::{Backup, FileContents, Import, KeyValueStore, MemoryStore, SaveData};
use tricade::text::Language;
use tricade::view::cup_csv::csv;

use crate::autoplay::Autoplay;
use crate::hostile::mutated;
use crate::network::{FAIR, Party, Simulated};

const LINKS: [&str; 13] = [
    "#/snake?mode=puzzle&puzzle=40",
    "#/snake?mode=generated&board=999999",
    "#/snake?mode=feast&size=small&length=79&pace=step&seed=18446744073709551615&autopilot=1",
    "#/snake?mode=maze&maze=6",
    "#/snake?mode=journey&stage=29&pace=step",
    "#/snake?mode=daily&day=2899999",
    "#/snake?mode=mix&edges=wall&foods=5&twists=portal,walls,poison,gold,flip,flee,key,fog&goal=25",
    "#/snake?mode=arena&players=2&rivals=2&opponent=master&habits=1&size=small",
    "#/pong?mode=ladder&rung=8&slow=1",
    "#/pong?mode=versus&smash=1",
    "#/breakout?mode=campaign&set=4294967295&level=4000&slow=1",
    "#/breakout?mode=run&tier=5&perks=fork,ember,bounty&seed=7",
    "#%2Fpong%3Fmode=match&opponent=hard).",
];

/// Enough for a run to reach its first offer of perks.
const STEPS_PLAYED: usize = 6000;

const BACKUPS: [&str; 3] = [
    include_str!("../tests/fixtures/release-6baef3f/backup.tricade"),
    include_str!("../tests/fixtures/backup-v1.tricade"),
    include_str!("../tests/fixtures/backup-v2.tricade"),
];

/// An invitation, the results of nine players, and their table.
const CUP: &str = include_str!("../tests/fixtures/cup-v1.txt");
const PUZZLE_DRAFT: &str = include_str!("../tests/fixtures/puzzle-draft-v2.txt");
/// A draft and its link for Snake, and then for Breakout.
const DRAFTS: &str = include_str!("../tests/fixtures/drafts-v1.txt");

/// Changes what is inside an envelope and makes its checksum right, so that the decoder meets it.
fn resealed(text: &str, random: &mut Random) -> String {
    for tag in [
        "r", "backup", "profile", "set", "round", "part", "record", "level", "draft", "ch", "cup",
        "entry", "table", "live", "ticket",
    ] {
        for version in [1, 2, 3, live::VERSION as usize] {
            let envelope = Envelope { tag, version, limit: usize::MAX };
            if let Ok(bytes) = envelope.decode_bytes(text) {
                let rest = text.find(' ').map_or("", |space| &text[space..]);
                return envelope.encode_bytes(&mutated(&bytes, random)) + rest;
            }
        }
    }
    String::from_utf8_lossy(&mutated(text.as_bytes(), random)).into()
}

fn play(game: GameId, query: &Query, replay: Option<Replay>) {
    fn run<G: Playable>(query: &Query, replay: Option<Replay>) {
        G::new(&Setup::<G>::read(query).0.config, 1, 1).step(G::Input::default(), &mut Vec::new());
        if let Some(Ok(recording)) = replay.map(|replay| ReplayIndex::<G>::new(Rc::new(replay))) {
            recording.at(STEPS_PLAYED).game.attachment();
        }
    }
    [run::<SnakeGame>, run::<Pong>, run::<Breakout>][game as usize](query, replay);
}

fn routes(random: &mut Random) {
    let link = mutated(LINKS[random.below(LINKS.len())].as_bytes(), random);
    if let Ok(Route::Game(game, query)) = Route::parse(&String::from_utf8_lossy(&link)) {
        play(game, &query, None);
    }
}

fn replays(random: &mut Random) {
    let codes: Vec<_> = [
        include_str!("../tests/fixtures/replays-v1.txt"),
        include_str!("../tests/fixtures/replays-v1-campaign-rules-2.txt"),
        include_str!("../tests/fixtures/replays-v1-generated.txt"),
        include_str!("../tests/fixtures/replays-v1-journey-and-daily.txt"),
        include_str!("../tests/fixtures/replays-v1-ladder-and-master.txt"),
        include_str!("../tests/fixtures/replays-v1-made-levels.txt"),
        include_str!("../tests/fixtures/replays-v1-mix-and-arena.txt"),
        include_str!("../tests/fixtures/replays-v1-puzzles.txt"),
        include_str!("../tests/fixtures/replays-v1-runs.txt"),
    ]
    .into_iter()
    .flat_map(str::split_whitespace)
    .filter(|word| word.starts_with("r1-"))
    .collect();
    let mut code = codes[random.below(codes.len())].to_owned();
    if random.below(2) == 0 {
        let mut replay = Replay::decode(&code).unwrap();
        replay.attachment = mutated(&replay.attachment, random);
        let noise = |random: &mut Random| {
            [(); 2].map(|()| (random.below(1 << 16) >> random.below(16)) as i16)
        };
        let mutate = |input| if random.below(200) == 0 { noise(random) } else { input };
        replay.inputs = replay.inputs.iter().map(mutate).collect();
        code = replay.encode();
    } else {
        code = resealed(&code, random);
    }
    if let Ok(replay) = Replay::decode(&code) {
        play(replay.game, &Query::default(), Some(replay));
    }
}

fn level_files(random: &mut Random) {
    let read =
        levels::read(&mutated(&include_bytes!("../assets/campaign-2.txt")[..1800], random)).levels;
    assert_eq!(decompress(&compress(&read), 9999), Ok(read));
}

/// Changes a link's level, and lets the autopilot play it and the editor copy it.
fn level_links(random: &mut Random) {
    fn run<G: Playable, S: edits::TestSheet>(link: &Query, copy: fn(&G::Config) -> Draft<S>) {
        let setup = Setup::<G>::read(link).0;
        let (mut game, mut pilot) = (G::new(&setup.config, setup.rules, 1), G::Bot::default());
        for _ in 0..40 {
            if game.outcome().is_none() {
                game.step(pilot.autopilot(&game), &mut Vec::new());
            }
        }
        let draft = copy(&setup.config);
        assert!(edits::is_well_formed(&draft));
        draft.sheets[0].problems();
    }
    let is_snake = random.below(2) == 0;
    let (version, text) = match (is_snake, random.below(2)) {
        (true, 0) => (DesignVersion::Puzzle, PUZZLE_DRAFT.lines().nth(1).unwrap()),
        (true, _) => (DesignVersion::Level, DRAFTS.lines().nth(1).unwrap()),
        (false, _) => (DesignVersion::Level, DRAFTS.lines().nth(3).unwrap()),
    };
    let (mode, code) = text.split_once("&design=").unwrap();
    let link = if random.below(4) == 0 {
        Query::parse(mode).with("design", &resealed(code, random))
    } else {
        let body = Envelope { tag: "level", version: version as usize, limit: usize::MAX }
            .decode_bytes(code);
        let content = mutated(&inflate(&body.unwrap(), 20_000).unwrap(), random);
        Design::new(version, &content).write(Query::parse(mode))
    };
    if is_snake {
        run::<SnakeGame, _>(&link, Draft::of_snake);
    } else {
        run::<Breakout, _>(&link, |config| Draft::of_breakout(config.campaign().unwrap()));
    }
}

/// Changes a stored draft, and goes on drawing on it.
fn drafts(random: &mut Random) {
    let envelope = Envelope { tag: "draft", version: 1, limit: usize::MAX };
    let body = envelope.decode_bytes(DRAFTS.lines().nth(random.below(2) * 2).unwrap()).unwrap();
    let content = mutated(&inflate(&body, 30_000).unwrap(), random);
    let store = MemoryStore::default();
    store.set("tricade.v2.draft.1", &envelope.encode_bytes(&deflate(&content))).unwrap();
    match SaveData::open(Some(Box::new(store)), 0).index().draft(1) {
        Some(AnyDraft::Snake(draft)) => draw_on(Editor::new(draft.clone()), random),
        Some(AnyDraft::Breakout(draft)) => draw_on(Editor::new(draft.clone()), random),
        None => {}
    }
}

fn draw_on<S: edits::TestSheet>(mut editor: Editor<S>, random: &mut Random) {
    for _ in 0..20 {
        editor.apply(edits::random_edit(&editor, random));
    }
    editor.draft().link();
    editor.sheet().problems();
}

/// Lets the autopilot play whatever can be drawn for Snake, to the end or for long.
fn drawings(random: &mut Random) {
    let Some(link) = edits::doodled::<SnakeSheet>(random).draft().link() else { return };
    let mut game = SnakeGame::new(&Setup::<SnakeGame>::read(&link).0.config, 1, 1);
    let mut pilot = SnakeBot::default();
    for _ in 0..400 {
        if game.outcome().is_some() {
            return;
        }
        game.step(pilot.autopilot(&game), &mut Vec::new());
    }
}

fn import(data: &mut SaveData, text: &str) {
    if let Ok(backup) = Backup::decode(text) {
        let mut import = Import::new(backup, data);
        while import.merge_more(data).is_none() {}
    }
}

fn saved_data(random: &mut Random) {
    const TODAY: u32 = 20_812;
    let backup = BACKUPS[random.below(BACKUPS.len())];
    let releases = [
        include_str!("../tests/fixtures/release-9d42806/storage.json"),
        include_str!("../tests/fixtures/release-6baef3f/storage.json"),
    ];
    let mut stored: BTreeMap<String, String> =
        serde_json::from_str(releases[random.below(2)]).unwrap();
    let rounds = include_str!("../tests/fixtures/round-v3.json");
    stored.extend(serde_json::from_str::<Vec<(String, String)>>(rounds).unwrap());
    stored.insert("tricade.v2.draft.1".into(), PUZZLE_DRAFT.lines().next().unwrap().into());
    let table = CUP.lines().last().unwrap();
    stored.insert(format!("tricade.v2.cup.{}", Table::decode(table).unwrap().cup.id), table.into());
    let store = MemoryStore::default();
    let open = || SaveData::open(Some(Box::new(store.clone())), TODAY);
    import(&mut open(), backup);
    import(&mut open(), &resealed(backup, random));
    FileContents::of(&mutated(backup.as_bytes(), random));
    for (key, text) in &stored {
        store.set(key, text).unwrap();
    }
    for key in store.keys("") {
        if random.below(3) == 0 {
            store.set(&key, &resealed(&store.get(&key).unwrap(), random)).unwrap();
        }
    }
    let mut data = open();
    for round in data.index().unfinished.clone() {
        data.open_unfinished(&round);
    }
    data.progress().streak(TODAY, false);
    let own_backup = data.export();
    import(&mut data, &own_backup);
}

fn challenges_and_cups(random: &mut Random) {
    let challenges = include_str!("../tests/fixtures/challenges-v1.txt").lines();
    let lines = CUP.lines().chain(challenges);
    let codes: Vec<_> = lines.filter_map(|line| line.rsplit('/').next()).collect();
    let code = resealed(codes[random.below(codes.len())], random);
    if let Ok(replay) = Replay::decode(&code) {
        play(replay.game, &Query::default(), Some(replay));
    }
    let cup = Cup::decode(&code).or_else(|_| Cup::decode(codes[0])).unwrap();
    let mut intake = Intake::new(Table::decode(&code).unwrap_or(Table::new(Rc::new(cup))));
    intake.push(&format!("#/result/{code}"));
    while intake.check_more().is_continue() {}
    csv(&intake.table, Language::English.text());
    Heat::new(&intake.table, 0, None).stepped().is_over();
}

/// Changes a lobby's link, and the ticket with which a reloaded tab takes its seat again.
fn invitations_and_tickets(random: &mut Random) {
    fn run<G: Simulated>(random: &mut Random) {
        let mut party = Party::<G>::gathered(2, FAIR, 1);
        if random.below(4) > 0 {
            party.command(0, Command::Start);
            party.run(1000);
        }
        let index = random.below(2);
        let ticket = party.devices[index].room.ticket(party.now(index)).unwrap().encode();
        if let Some(ticket) = (0..50).find_map(|_| Ticket::decode(&resealed(&ticket, random))) {
            party.reload_with(index, 10, ticket);
            party.run(1000);
            party.view(index);
        }
    }
    let link = include_str!("../tests/fixtures/live-v1.txt").trim();
    Invitation::decode(&resealed(link.rsplit('/').next().unwrap(), random)).ok();
    [run::<SnakeGame>, run::<Pong>][random.below(2)](random);
}

fn main() {
    let seconds = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(5);
    let targets = [
        ("routes", routes as fn(&mut Random)),
        ("replays", replays),
        ("level files", level_files),
        ("level links", level_links),
        ("drafts", drafts),
        ("drawings", drawings),
        ("saved data", saved_data),
        ("challenges and cups", challenges_and_cups),
        ("invitations and tickets", invitations_and_tickets),
        ("tracker messages", hostile::tracker_messages),
        ("peer packets", hostile::peer_packets),
    ];
    let only = std::env::var("TARGET").unwrap_or_default();
    for (name, target) in targets.into_iter().filter(|(name, _)| name.contains(&only)) {
        let (start, mut cases) = (Instant::now(), 0);
        while start.elapsed() < Duration::from_secs(seconds) {
            let survived = std::panic::catch_unwind(|| target(&mut Random::new(cases, 0)));
            assert!(survived.is_ok(), "{name}: case {cases}");
            cases += 1;
        }
        println!("{name}: {cases} cases, no panic");
    }
}
