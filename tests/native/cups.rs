use std::rc::Rc;

use proptest::prelude::*;
use tricade::codec::FormatError;
use tricade::cup::{
    BoardRound, Cup, CupBoard, CupName, Entry, Heat, Intake, MOST_MOVES, MOST_PLAYERS, Report,
    ResultLink, Skip, Table,
};
use tricade::engine::{Game, Input, PackedStanding, PlayerName, Random};
use tricade::games::snake::{Pace, SnakeBot, SnakeGame, Turns};
use tricade::replay::InputLog;
use tricade::route::{Route, Sent};
use tricade::text::Language;
use tricade::view::cup::{player_labels, report_lines};
use tricade::view::cup_csv::csv;

use crate::autoplay::Autoplay;
use crate::support::setup;

const SITE: &str = "https://example.github.io/tricade/";
const USUAL_BOARDS: [&str; 3] =
    ["mode=generated&board=7", "mode=journey&stage=16", "mode=mix&twists=gold,flee,key&goal=25"];

pub fn cup_of(name: &str, boards: &[&str]) -> Rc<Cup> {
    let board =
        |(seed, query): (u32, &&str)| CupBoard::new(setup::<SnakeGame>(query).config.mode, seed);
    let boards: Vec<_> = (100..).zip(boards).map(board).collect();
    Rc::new(Cup::new(CupName::new(name), &boards).unwrap())
}

pub fn usual_cup() -> Rc<Cup> {
    cup_of("Friday cup", &USUAL_BOARDS)
}

/// The autopilot's round, with a needless but safe turn on about one move in `steadiness`.
pub fn run_on(board: &CupBoard, seed: u64, steadiness: usize) -> BoardRound {
    let (mut game, mut pilot, mut random) =
        (board.start(), SnakeBot::default(), Random::new(seed, 0));
    let mut inputs = InputLog::default();
    while game.outcome().is_none() && inputs.len() < 3000 {
        let mut turns = pilot.autopilot(&game);
        let way = game.body().ways()[random.below(3)];
        if random.below(steadiness) == 0 && game.safe_step(game.body(), way).is_some() {
            (turns, pilot) = (Turns::first(way), SnakeBot::default());
        }
        game.step(turns, &mut Vec::new());
        inputs.push(turns.pack());
    }
    BoardRound::new(game.standing().pack(), &inputs).unwrap()
}

pub fn entry_of(cup: &Cup, id: u32, name: &str) -> Entry {
    let runs = cup.boards.iter().map(|board| Some(run_on(board, id.into(), 12)));
    Entry { id, name: PlayerName::new(name), runs: runs.collect() }
}

fn link(cup: &Cup, entry: &Entry) -> String {
    format!("{SITE}{}", ResultLink::new(cup, entry.clone()).route())
}

fn paste(table: &Table, text: &str) -> (Table, Report) {
    let mut intake = Intake::new(table.clone());
    intake.push(text);
    while intake.check_more().is_continue() {}
    (intake.table, intake.report)
}

fn reasons(report: &Report) -> Vec<Skip> {
    report.skipped.iter().map(|&(reason, _)| reason).collect()
}

/// With claims that no test checks, for the table's arithmetic.
fn claiming(id: u32, name: &str, scores: [Option<u32>; 3]) -> Entry {
    let run =
        |score| BoardRound::new(PackedStanding { score, tiebreak: None }, &InputLog::default());
    Entry { id, name: PlayerName::new(name), runs: scores.map(|score| run(score?)).into() }
}

fn quoted(text: &str, width: usize, start: &str, end: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    lines.map(|line| format!("{start}{line}{end}")).collect()
}

#[test]
fn a_paste_gives_one_table_in_the_shape_of_any_chat() {
    let cup = usual_cup();
    let entries = [(1, "Ann"), (2, "Bo"), (3, "小明")].map(|(id, name)| entry_of(&cup, id, name));
    type Shape = fn(&str) -> String;
    let shapes: [(&str, Shape); 9] = [
        ("WhatsApp, copied", |link| {
            format!("[09:14, 31/12/2026] +44 7700 900123: My results in “Friday cup”: {link}\n")
        }),
        ("WhatsApp, exported", |link| {
            format!("\u{200e}31/12/2026, 9:14\u{202f}am - Ann: {link} 100% sure #winning\r\n")
        }),
        ("Discord", |link| {
            format!("Ann — Today at 09:14\n<{link}>\nTricade\nSnake, Pong and Breakout.\n")
        }),
        ("Discord, masked", |link| format!("Ann — 31/12/2026 09:14\n||[mine]({link})||\n")),
        ("Slack", |link| format!("Ann\n  9:14 AM\n<{link}|{}…>\n:tada:\n1\n", &link[8..70])),
        ("Slack, exported", |link| format!(r#"{{"text":"<{0}|{0}>"}},"#, link.replace('/', r"\/"))),
        ("mail, quoted twice", |link| {
            format!("On Thursday, Ann wrote:\n{}", quoted(link, 37, "> > ", "\r\n"))
        }),
        ("mail, as HTML and quoted-printable", |link| quoted(link, 75, "&gt; ", "=\r\n")),
        ("mail, with checked links", |link| {
            let escaped = link.replace(':', "%3A").replace('/', "%2F").replace('#', "%23");
            format!("https://safelinks.example/?url={escaped}&data=05%7C02&reserved=0\n")
        }),
    ];
    for (name, shape) in shapes {
        let mut log = format!("Join in: {SITE}{}\n", cup.route());
        log.extend(entries.iter().map(|entry| shape(&link(&cup, entry))));
        let (table, report) = paste(&Table::new(cup.clone()), &log);
        assert_eq!(table.entries(), entries, "{name}");
        assert_eq!(report, Report { added: 3, ..Report::default() }, "{name}");
    }
}

#[test]
fn a_bad_link_is_skipped_with_its_cause_and_costs_no_other() {
    let cup = usual_cup();
    let good = link(&cup, &entry_of(&cup, 1, "Ann"));
    let other = cup_of("Monday cup", &USUAL_BOARDS);
    let mut boasting = entry_of(&cup, 2, "Bo");
    boasting.runs[2].as_mut().unwrap().result = PackedStanding { score: 25, tiebreak: Some(-1000) };
    let short = Entry { runs: vec![None], ..boasting.clone() };
    let altered = format!(
        "{}{}{}",
        &good[..200],
        if &good[200..201] == "A" { "B" } else { "A" },
        &good[201..]
    );
    let chatter = "and then we talked about other things for a while ".repeat(50);
    for (bad, reason) in [
        (good[..good.len() - 30].to_owned(), Skip::Unreadable(FormatError::Cut)),
        (format!("{SITE}#/result/ent…"), Skip::Unreadable(FormatError::Cut)),
        (altered, Skip::Unreadable(FormatError::Altered)),
        (good.replace("entry1", "entry2"), Skip::Unreadable(FormatError::Newer)),
        (link(&other, &entry_of(&other, 3, "Cy")), Skip::OtherCup),
        (link(&cup, &boasting), Skip::NotBorneOut),
        (link(&cup, &short), Skip::Unreadable(FormatError::Altered)),
    ] {
        let (table, report) = paste(&Table::new(cup.clone()), &format!("{bad} {chatter}\n{good}"));
        assert_eq!((reasons(&report), report.added, table.entries().len()), (vec![reason], 1, 1));
    }
    let (_, report) = paste(&Table::new(cup.clone()), &link(&cup, &boasting));
    assert_eq!(
        report_lines(&report, Language::English.text()),
        ["Skipped because its replay does not bear out the result that it claims: 1 (Bo)."]
    );
}

#[test]
fn a_repeat_keeps_the_better_result_of_each_board_in_either_order() {
    let cup = usual_cup();
    let [first, mut second] = [1, 2].map(|seed| Entry { id: 9, ..entry_of(&cup, seed, "Ann") });
    second.runs[0] = None;
    let best = [0, 1, 2].map(|board| first.result(board).max(second.result(board)));
    for order in [[&first, &second, &first], [&second, &first, &second]] {
        let log = order.map(|entry| link(&cup, entry)).join("\n");
        let (table, report) = paste(&Table::new(cup.clone()), &log);
        let [held] = table.entries() else { panic!("one player") };
        assert_eq!([0, 1, 2].map(|board| held.result(board)), best);
        assert_eq!((report.added, report.improved + report.repeats), (1, 2));
    }
}

#[test]
fn points_go_by_place_on_each_board_and_namesakes_stay_apart() {
    let mut table = Table::new(usual_cup());
    table.offer(claiming(1, "Ann", [Some(5), Some(1), None]));
    table.offer(claiming(2, "Bo", [Some(9), Some(1), Some(0)]));
    table.offer(claiming(3, "Ann", [Some(2), Some(3), None]));
    table.offer(claiming(4, "", [None, None, Some(4)]));
    let labels = player_labels(&table, Language::English.text());
    let placings = table.placings().into_iter();
    let rows: Vec<_> =
        placings.map(|row| (row.place, labels[row.index].as_str(), row.points)).collect();
    assert_eq!(
        rows,
        [
            (1, "Bo", vec![4, 2, 3]),
            (2, "Ann (2)", vec![2, 4, 0]),
            (3, "Ann", vec![3, 2, 0]),
            (4, "No name", vec![0, 0, 4])
        ]
    );
}

#[test]
fn equal_points_share_a_place() {
    let mut table = Table::new(usual_cup());
    for (id, score) in [(1, 3), (2, 8), (3, 8)] {
        table.offer(claiming(id, "", [Some(score), None, None]));
    }
    assert_eq!(Vec::from_iter(table.placings().iter().map(|row| row.place)), [1, 1, 3]);
}

#[test]
fn a_full_table_takes_no_one_new_but_its_own_player() {
    let cup = cup_of("Large", &USUAL_BOARDS[..1]);
    let entry = entry_of(&cup, 0, "Ann");
    let ids = 0..MOST_PLAYERS as u32 + 2;
    let log: String = ids.map(|id| link(&cup, &Entry { id, ..entry.clone() }) + "\n").collect();
    let (mut table, report) = paste(&Table::new(cup), &log);
    assert_eq!((report.added, reasons(&report)), (MOST_PLAYERS, vec![Skip::TableFull; 2]));
    table.offer_own(0, entry.runs[0].clone().unwrap(), PlayerName::new("Me"), 999);
    assert_eq!(table.own().unwrap().name.as_str(), "Me");
    assert_eq!(Table::decode(&table.encode()), Ok(table));
}

#[test]
fn no_name_in_the_csv_is_a_formula() {
    let mut table = Table::new(usual_cup());
    let names =
        ["=1+1", "+SUM(A1)", "-2", "@cmd", "\t=A1", "＝A1", "a;=A1", "\"Bo\", Jr", "<b>é</b>"];
    for (id, name) in (0..).zip(names) {
        table.offer(claiming(id, name, [Some(20 - id), None, None]));
    }
    let text = csv(&table, Language::English.text());
    let mut reader = csv::Reader::from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row[1])),
        ["'=1+1", "'+SUM(A1)", "'-2", "'@cmd", "'=A1", "'＝A1", "a;'=A1", "\"Bo\", Jr", "<b>é</b>"]
    );
    assert_eq!(Vec::from_iter(&rows[0]), ["1", "'=1+1", "9", "Score 20", "9", "", "0", "", "0"]);
}

#[test]
fn a_result_of_three_usual_boards_fits_a_chat_message_with_room_to_spare() {
    let cup = usual_cup();
    for seed in 0..10 {
        let runs = cup.boards.iter().map(|board| Some(run_on(board, seed, 3))).collect();
        let entry = Entry { id: u32::MAX, name: PlayerName::new(&"明".repeat(20)), runs };
        assert!(link(&cup, &entry).len() < 1500);
    }
}

#[test]
fn a_cup_has_only_boards_that_can_be_won_and_that_fit_a_link() {
    let cup = |queries: &[&str]| {
        let boards =
            queries.iter().map(|query| CupBoard::new(setup::<SnakeGame>(query).config.mode, 1));
        Cup::new(CupName::default(), &Vec::from_iter(boards)).map(drop)
    };
    let made = include_str!("../fixtures/drafts-v1.txt").lines().nth(1).unwrap();
    assert_eq!(cup(&[made; 5]), Ok(()));
    assert_eq!(cup(&USUAL_BOARDS[..2]), Err(FormatError::Altered));
    for query in ["mode=wrap", "mode=arena", "mode=daily&day=20000", "mode=journey"] {
        assert_eq!(cup(&[query]), Err(FormatError::Newer), "{query}");
    }
    let endless: InputLog = vec![[0, 0]; MOST_MOVES + 1].into_iter().collect();
    assert_eq!(BoardRound::new(PackedStanding::default(), &endless), None);
}

#[test]
fn the_step_pace_gives_the_result_that_the_steady_pace_does() {
    let cup = cup_of("Timed", &["mode=mix&twists=flip&foods=5&goal=25"]);
    let (board, run) = (&cup.boards[0], run_on(&cup.boards[0], 1, 1000));
    let stepped = setup::<SnakeGame>(&board.link(Pace::Step).to_string());
    let mut game = SnakeGame::new(&stepped.config, stepped.rules, stepped.seed.unwrap());
    run.turns().unwrap().into_iter().for_each(|turns| game.step(turns, &mut Vec::new()));
    assert!(run.result.tiebreak.is_some());
    assert_eq!((stepped.config.pace, game.standing().pack()), (Pace::Step, run.result));
}

#[test]
fn a_heat_plays_the_best_eight_to_their_own_results() {
    let cup = cup_of("Ten", &USUAL_BOARDS[..1]);
    let mut table = Table::new(cup.clone());
    (0..10).for_each(|id| _ = table.offer(entry_of(&cup, id, "")));
    let mut results: Vec<_> =
        table.entries().iter().map(|entry| entry.result(0).unwrap()).collect();
    results.sort_by(|one, other| other.cmp(one));
    let mut heat = Heat::new(&table, 0, None);
    while !heat.is_over() {
        heat = heat.stepped();
    }
    assert_eq!(
        Vec::from_iter(heat.runners.iter().map(|runner| runner.game.standing().pack())),
        results[..8]
    );
    assert_eq!(
        Vec::from_iter(Heat::new(&table, 0, Some(9)).runners.iter().map(|runner| runner.index)),
        [9]
    );
}

#[test]
fn the_first_formats_of_a_cup_still_open() {
    let [invitation, results @ .., stored] =
        &Vec::from_iter(include_str!("../fixtures/cup-v1.txt").lines())[..]
    else {
        panic!("the fixture has lines")
    };
    let Ok(Route::Sent(Sent::Cup, code)) = Route::parse(invitation) else { panic!("{invitation}") };
    let cup = Rc::new(Cup::decode(&code).unwrap());
    assert_eq!((cup.name.as_str(), cup.boards.len()), ("Friday cup", 5));
    let (table, report) = paste(&Table::new(cup), &results.join("\n"));
    assert_eq!(report, Report { added: 9, ..Report::default() });
    assert_eq!(Table::decode(stored).unwrap().entries(), table.entries());
    assert_eq!(
        Vec::from_iter(table.placings().iter().map(|row| row.total())),
        [37, 32, 31, 30, 25, 18, 17, 12, 12]
    );
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn a_mangled_log_never_panics_or_lowers_the_table(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..40_usize, "[#/|%>a-z0-9é \n-]{0,9}"), 1..6),
    ) {
        let cup = cup_of("Small", &["mode=journey&stage=1"]);
        let whole = [1, 2, 3].map(|id| link(&cup, &entry_of(&cup, id, "Ann")));
        let (before, _) = paste(&Table::new(cup), &whole[0]);
        let mut log: Vec<char> = whole.join("\n").chars().collect();
        for (at, length, insert) in edits {
            let at = at.index(log.len());
            log.splice(at..(at + length).min(log.len()), insert.chars());
        }
        let (after, _) = paste(&before, &String::from_iter(log));
        prop_assert!(!before.has_more_than(&after));
    }
}
