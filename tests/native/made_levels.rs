//! Levels from the editor: their links, their files, their drafts, and playing them.

use std::rc::Rc;

use proptest::prelude::*;
use tricade::codec::FormatError;
use tricade::editor::breakout::{BreakoutSheet, Setting};
use tricade::editor::snake::{self, Brush, SnakeSheet};
use tricade::editor::{AnyDraft, Draft, Edit, Editor, ProblemKind, Remark, Sheet};
use tricade::engine::{Design, DesignVersion, Direction, Game, Outcome, Playable, Random};
use tricade::games::breakout::{Breakout, levels};
use tricade::games::snake::{Level, SnakeGame, Turns, journey};
use tricade::round::{Action, Setup};
use tricade::route::{LinkError, Query, Route};
use tricade::storage::{ImportReport, KeyValueStore, MemoryStore, SavedDraft};
use tricade::view::labels::date_and_time;

use crate::editor::{draw, lay};
use crate::edits::{doodled, empty, is_well_formed};
use crate::portable::fingerprint;
use crate::seeded;
use crate::stores::{import, open, undated};
use crate::support::{game, setup, watched};

fn link<S: Sheet>(draft: &Draft<S>) -> String {
    draft.link().unwrap().to_string()
}

fn snake_copy(query: &str) -> Draft<SnakeSheet> {
    Draft::of_snake(&setup::<SnakeGame>(query).config)
}

fn level_of(query: &str) -> Rc<Level> {
    game::<SnakeGame>(query, 0).level().unwrap().clone()
}

fn breakout_copy(query: &str) -> Draft<BreakoutSheet> {
    Draft::of_breakout(setup::<Breakout>(query).config.campaign().unwrap())
}

fn refusal<G: Playable>(query: &str) -> Option<FormatError> {
    match Setup::<G>::read(&Query::parse(query)).1? {
        LinkError::BadLevel(error) => Some(error),
        other => panic!("{other:?}"),
    }
}

fn snake_link(text: &str) -> String {
    Design::new(DesignVersion::Level, text.as_bytes()).write(Query::parse("mode=made")).to_string()
}

/// The autopilot's round on it, as its replay plays with nothing but the code.
fn assert_plays<G: Playable>(link: &str, steps: usize) {
    let mut play = watched::<G>(link, steps);
    play.send(Action::Pause);
    let status = play.round.status();
    let result = format!("score={} steps={} ", play.game().score(), status.steps);
    assert!(fingerprint(&play.code()).starts_with(&result), "{link}");
}

/// Every cell of every sheet is drawn at random, which compresses worst.
fn noise<S: Sheet>(mut editor: Editor<S>, names: &[fn(String) -> Edit<S>]) -> Editor<S> {
    let mut random = Random::new(1, 0);
    let brushes = S::brushes();
    for sheet in 0..S::MOST_IN_A_DRAFT {
        if sheet > 0 {
            editor.apply(Edit::AddSheet);
        }
        for edit in names {
            let letters =
                (0..50).filter_map(|_| char::from_u32(0x20000 + random.below(40_000) as u32));
            editor.apply(edit(letters.collect()));
        }
        let grid = editor.sheet().grid().board();
        for cell in (0..grid.area() * 4).map(|place| place % grid.area()) {
            draw(&mut editor, brushes[random.below(brushes.len())], &[grid.position(cell)]);
        }
    }
    editor
}

#[test]
fn every_built_in_level_can_be_copied_has_no_problem_and_has_a_short_link() {
    for stage in 0..journey::STAGES {
        let draft = snake_copy(&format!("mode=journey&stage={}", stage + 1));
        let copy = level_of(&link(&draft));
        let original = journey::stage(stage);
        assert_eq!(
            (&copy.drawing, copy.rules, copy.seed),
            (&original.drawing, original.rules, original.seed)
        );
        assert!(is_well_formed(&draft) && draft.sheets[0].problems().is_empty(), "stage {stage}");
        assert!(link(&draft).len() < 500, "stage {stage}");
    }
    for query in
        ["mode=maze&maze=6", "mode=mix&maze=2&edges=wall&twists=fog", "mode=daily&day=20900"]
    {
        let board = level_of(&link(&snake_copy(query))).board.clone();
        assert_eq!(
            &board,
            SnakeGame::new(&setup::<SnakeGame>(query).config, 1, 0).board(),
            "{query}"
        );
    }
    for level in 1..=20 {
        let draft = breakout_copy(&format!("mode=campaign&level={level}"));
        assert!(is_well_formed(&draft) && link(&draft).len() < 500, "level {level}");
        assert_eq!(draft.sheets[0].problems(), [], "level {level}");
    }
}

#[test]
fn the_largest_drafts_fit_their_links_and_their_storage() {
    let mut snake = empty();
    snake.apply(Edit::Set(snake::Setting::Size { width: 40, height: 24 }));
    let snake = noise::<SnakeSheet>(snake, &[Edit::Rename]);
    let breakout = noise::<BreakoutSheet>(
        empty(),
        &[
            Edit::Rename,
            |name| Edit::Adjust(Setting::Name(name)),
            |name| Edit::Adjust(Setting::Author(name)),
        ],
    );
    assert_plays::<SnakeGame>(&link(snake.draft()), 200);
    assert_plays::<Breakout>(&link(breakout.draft()), 200);
    let store = MemoryStore::default();
    for draft in
        [AnyDraft::Snake(snake.draft().clone()), AnyDraft::Breakout(breakout.draft().clone())]
    {
        open(&store).save_draft(1, undated(draft.clone())).unwrap();
        assert_eq!(open(&store).index().draft(1), Some(&draft));
    }
}

#[test]
fn a_cut_or_altered_link_says_which() {
    fn check<G: Playable>(link: &str) {
        let start = link.find("level1-").unwrap();
        for end in start + 1..link.len() {
            assert_eq!(refusal::<G>(&link[..end]), Some(FormatError::Cut), "{}", &link[..end]);
        }
        for at in start + 12..link.len() {
            let other = if &link[at..=at] == "A" { "B" } else { "A" };
            let altered = [&link[..at], other, &link[at + 1..]].concat();
            assert_eq!(refusal::<G>(&altered), Some(FormatError::Altered), "{altered}");
        }
        assert_eq!(refusal::<G>(&link.replace("level1-", "level3-")), Some(FormatError::Newer));
    }
    check::<SnakeGame>(&link(&snake_copy("mode=journey&stage=7")));
    check::<Breakout>(&link(&breakout_copy("mode=campaign")));
}

#[test]
fn a_level_past_a_limit_is_refused() {
    let level = |name: &str, width: usize, height: usize| {
        let rows = format!("{:.<width$}\n", "").repeat(height - 1);
        snake_link(&format!("{name}\ngoal=5\n{rows}{:.<width$}", "oo@"))
    };
    assert_eq!(refusal::<SnakeGame>(&level(&"é".repeat(40), 40, 24)), None);
    for link in [level(&"é".repeat(41), 9, 9), level("", 2000, 2000)] {
        assert_eq!(refusal::<SnakeGame>(&link), Some(FormatError::TooLarge));
    }
    let error = |link: String| Setup::<SnakeGame>::read(&Query::parse(&link)).1.unwrap();
    for (width, height) in [(41, 24), (40, 25), (4, 5)] {
        assert_eq!(error(level("", width, height)), LinkError::BadLevelSize);
    }
    assert_eq!(
        error(snake_link("\ngoal=1000\noo@..\n.....\n.....\n.....\n.....")),
        LinkError::BadLevelValue { option: "goal=1000".into(), allowed: "1–999".into() }
    );
    let mut set = breakout_copy("mode=campaign");
    set.sheets = vec![set.sheets[0].clone(); BreakoutSheet::MOST_IN_A_DRAFT + 1];
    assert_eq!(refusal::<Breakout>(&link(&set)), Some(FormatError::TooLarge));
}

#[test]
fn a_link_that_mail_has_wrapped_has_the_same_records() {
    let link = link(&snake_copy("mode=journey&stage=7"));
    let wrapped = format!("#/snake?{}%0A%3E%20{}).", &link[..60], &link[60..]);
    let Ok(Route::Game(_, wrapped)) = Route::parse(&wrapped) else { panic!("{wrapped}") };
    assert!(setup::<SnakeGame>(&wrapped.to_string()) == setup::<SnakeGame>(&link));
}

#[test]
fn drafts_are_listed_by_name_go_into_backups_and_never_replace_another() {
    let (here, there) = (MemoryStore::default(), MemoryStore::default());
    let named = |name: &str| {
        undated(AnyDraft::Snake(Rc::new(Draft { name: name.into(), ..Draft::default() })))
    };
    open(&here).save_draft(1, named("b")).unwrap();
    open(&here).save_draft(2, named("C")).unwrap();
    open(&there).save_draft(1, named("a")).unwrap();
    for _ in 0..2 {
        assert_eq!(import(&mut open(&there), &open(&here).export()), Ok(ImportReport::default()));
    }
    let names = Vec::from_iter(
        open(&there)
            .index()
            .drafts_by_name()
            .iter()
            .map(|(_, saved)| saved.draft.name().to_owned()),
    );
    assert_eq!(names, ["a", "b", "C"]);
}

#[test]
fn version_1_of_the_draft_and_of_the_level_link_opens_whole() {
    let lines: Vec<_> = include_str!("../fixtures/drafts-v1.txt").lines().collect();
    let store = MemoryStore::default();
    store.set("tricade.v2.draft.1", lines[0]).unwrap();
    store.set("tricade.v2.draft.2", lines[2]).unwrap();
    let data = open(&store);
    let (Some(AnyDraft::Snake(snake)), Some(AnyDraft::Breakout(breakout))) =
        (data.index().draft(1), data.index().draft(2))
    else {
        panic!("{:?}", data.index().drafts)
    };
    assert_eq!((snake.name.as_str(), breakout.sheets.len()), ("The bank job", 2));
    assert_eq!((&snake_copy(lines[1]), &breakout_copy(lines[3])), (&**snake, &**breakout));
    assert_eq!([link(snake), link(breakout)], [lines[1], lines[3]]);
}

#[test]
fn version_2_of_the_draft_opens_whole_with_its_time() {
    let texts =
        [include_str!("../fixtures/drafts-v1.txt"), include_str!("../fixtures/draft-v2.txt")];
    let store = MemoryStore::default();
    for (id, text) in (1..).zip(texts) {
        store.set(&format!("tricade.v2.draft.{id}"), text.lines().next().unwrap()).unwrap();
    }
    let drafts = open(&store).index().drafts.clone();
    open(&store)
        .save_draft(3, SavedDraft { changed: Some(29_539_440), ..drafts[&1].clone() })
        .unwrap();
    assert_eq!(drafts[&2].draft, drafts[&1].draft);
    assert_eq!(drafts[&2].changed.map(date_and_time).unwrap(), "2026-03-01 12:00");
    assert_eq!(store.get("tricade.v2.draft.3").unwrap(), texts[1].trim_end());
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_snake_level_survives_its_link_and_plays(seed: u64) {
        let mut editor = doodled::<SnakeSheet>(&mut Random::new(seed, 0));
        editor.apply(Edit::Set(snake::Setting::Kind(snake::SheetKind::Level)));
        let link = link(editor.draft());
        let level = level_of(&link);
        let drawn = editor.sheet().level().unwrap();
        prop_assert_eq!(level.name.as_str(), editor.draft().name.trim());
        prop_assert_eq!((&level.drawing, level.rules), (&drawn.drawing, drawn.rules));
        if editor.sheet().problems().is_empty() {
            let copy = snake_copy(&link);
            prop_assert_eq!(&copy.sheets[0].grid().tiles, &editor.sheet().grid().tiles);
        }
        assert_plays::<SnakeGame>(&link, 150);
    }

    #[test]
    fn any_breakout_set_survives_its_link_and_its_file_and_plays(seed: u64) {
        let mut editor = doodled::<BreakoutSheet>( &mut Random::new(seed, 0));
        lay(&mut editor, b'd', &[(0, 0)]);
        let draft = editor.draft();
        let drawn = draft.sheets.iter().map(|sheet| sheet.level());
        let drawn: Vec<_> = drawn.filter(levels::Level::is_playable).collect();
        let config = setup::<Breakout>(&link(draft)).config;
        prop_assert_eq!(&config.campaign().unwrap().set.levels, &drawn);
        let reading = levels::read(draft.export().as_bytes());
        prop_assert_eq!((reading.levels, reading.damage), (drawn, None));
        assert_plays::<Breakout>(&link(draft), 600);
    }
}

#[test]
fn a_corridor_with_no_room_for_food_is_marked_and_is_won_only_under_rules_1() {
    let link = snake_link("\nedges=wall&goal=10\n#####\n#####\noo@..\n#####\n#####");
    let problems = snake_copy(&link).sheets[0].problems();
    assert_eq!(
        Vec::from_iter(problems.iter().map(|problem| problem.kind)),
        [ProblemKind::NoRoomForFood]
    );

    let Setup { config, rules: latest, .. } = setup::<SnakeGame>(&link);
    let outcomes = [1, latest].map(|rules| {
        let mut game = SnakeGame::new(&config, rules, 0);
        game.step(Turns::first(Direction::Right), &mut Vec::new());
        game.outcome()
    });
    assert_eq!(outcomes, [Some(Outcome::Won), None]);
}

/// On a board of 7 × 5, with these rows at the top.
fn editing(rows: &[&str]) -> Editor<SnakeSheet> {
    let rows = (0..5).map(|y| format!("\n{:.<7}", rows.get(y).unwrap_or(&"")));
    Editor::new(Rc::new(snake_copy(&snake_link(&format!("\ngoal=5{}", String::from_iter(rows))))))
}

#[test]
fn turning_the_snake_erases_nothing() {
    let mut editor = editing(&["..#", "..#", "oo@.*", "..#"]);
    let before = editor.draft().clone();
    draw(&mut editor, Brush::Start, &[(2, 2)]);
    assert_eq!((editor.draft(), editor.remark), (&before, Some(Remark::NoRoomForSnake)));

    draw(&mut editor, Brush::Eraser, &[(4, 2)]);
    draw(&mut editor, Brush::Start, &[(2, 2)]);
    assert_eq!(editor.draft().sheets, editing(&["..#", "..#", "..@oo", "..#"]).draft().sheets);
}

#[test]
fn a_smaller_size_says_what_it_cuts_off_and_a_step_back_restores_it() {
    let mut editor = editing(&["....oo@", ".....#*"]);
    let before = editor.draft().clone();
    let remarks = [6, 5, 6, 7].map(|width| {
        editor.apply(Edit::Adjust(snake::Setting::Size { width, height: 5 }));
        editor.remark.is_some()
    });
    assert_eq!((editor.draft(), remarks), (&before, [true, true, true, false]));
}

#[test]
fn a_fifth_key_is_refused_with_a_remark() {
    let mut editor = editing(&["oo@"]);
    let remarks = [0, 1, 2, 3, 4].map(|x| {
        draw(&mut editor, Brush::Key, &[(x, 1)]);
        editor.remark
    });
    assert_eq!(remarks, [None, None, None, None, Some(Remark::AllPairsUsed)]);
}
