//! The forty puzzles.

use std::rc::Rc;

use tricade::engine::{Direction, Outcome, Tiebreak};
use tricade::games::snake::SnakeGame;
use tricade::games::snake::puzzle::built_in::{self, PUZZLES, PUZZLES_PER_CHAPTER};
use tricade::games::snake::puzzle::{Feature, Finding, Position, Puzzle, Search};
use tricade::text::Language;

use crate::greedy;
use crate::journey::direction;
use crate::portable::fingerprint;
use crate::support::{TestRound, watched};

pub fn directions(letters: &str) -> Vec<Direction> {
    letters.chars().map(direction).collect()
}

/// `number` counts from 1.
pub fn solution(number: usize) -> Vec<Direction> {
    directions(include_str!("../fixtures/puzzles-1-solutions.txt").lines().nth(number - 1).unwrap())
}

/// `None` if there is no solution.
fn fewest_moves(text: &str) -> Option<u32> {
    match Search::from_start(Rc::new(Puzzle::parse(text).unwrap())).finish() {
        Finding::Solved { moves, .. } => Some(moves.len() as u32),
        Finding::NoSolution => None,
        Finding::TooLarge => panic!("too large:\n{text}"),
    }
}

#[test]
fn each_has_an_idea_its_name_and_the_solvers_fewest_moves_as_its_crown() {
    let names = Language::English.text().puzzle_names.concat();
    for (number, name) in names.into_iter().enumerate() {
        let ((idea, text), puzzle) = (built_in::idea_and_text(number), built_in::puzzle(number));
        assert!(idea.len() > 30 && idea.matches('.').count() == 1 && idea.ends_with('.'), "{name}");
        assert_eq!(puzzle.level.name, name);
        assert!(puzzle.crown.is_some() && fewest_moves(text) == puzzle.crown, "{name}");
    }
    assert_eq!(built_in::idea_and_text(PUZZLES), ("", ""));
}

#[test]
fn the_autopilot_and_the_stored_solution_each_take_the_crown_and_play_as_a_replay() {
    for number in 1..=PUZZLES {
        let (link, puzzle) = (format!("mode=puzzle&puzzle={number}"), built_in::puzzle(number - 1));
        let mut by_keys = TestRound::<SnakeGame>::start(&link);
        solution(number).into_iter().for_each(|way| by_keys.press(way));
        for play in [by_keys, watched(&link, 50)] {
            let (status, crown) = (play.round.status(), puzzle.crown.unwrap());
            assert_eq!(status.outcome, Some(Outcome::Won), "{link}");
            assert_eq!(status.standing.tiebreak, Some(Tiebreak::Moves(crown)), "{link}");
            let replayed = format!("score={} steps={crown} ", puzzle.level.drawn_servings());
            assert!(fingerprint(&play.code()).starts_with(&replayed), "{link}");
        }
    }
}

/// The ways to take the piece on a cell away, each as cells with their new symbols.
fn removals(puzzle: &Puzzle, cell: usize) -> Vec<Vec<(usize, u8)>> {
    match puzzle.features[cell] {
        Some(Feature::Crate | Feature::Arrow(_) | Feature::Pit) => vec![vec![(cell, b'.')]],
        Some(Feature::Gate { plate, .. }) => {
            [b'.', b'#'].map(|gate| vec![(plate, b'.'), (cell, gate)]).into()
        }
        Some(Feature::Portal { twin }) => {
            [b'.', b'*'].map(|both| vec![(twin, both), (cell, both)]).into()
        }
        Some(Feature::Lock { key }) => vec![vec![(key, b'.'), (cell, b'*')]],
        Some(Feature::Brittle) => {
            let is_brittle = |cell: usize, _| puzzle.features[cell] == Some(Feature::Brittle);
            let patch = puzzle.level.board.flood(cell, is_brittle).into_iter().enumerate();
            vec![patch.filter_map(|(cell, moves)| moves.and(Some((cell, b'.')))).collect()]
        }
        Some(Feature::Food | Feature::Key | Feature::Plate { .. }) | None => Vec::new(),
    }
}

#[test]
fn every_piece_and_every_flip_changes_the_fewest_moves() {
    let mut tried = 0;
    for number in 0..PUZZLES {
        let (text, puzzle) = (built_in::idea_and_text(number).1, built_in::puzzle(number));
        let options = text.lines().nth(1).unwrap();
        for removal in (0..puzzle.features.len()).flat_map(|cell| removals(&puzzle, cell)) {
            let mut drawing = puzzle.drawing.clone();
            removal.into_iter().for_each(|(cell, symbol)| drawing[cell] = symbol);
            let rows = Vec::from_iter(drawing.chunks(puzzle.level.board.width)).join(&b'\n');
            let without =
                format!("{}\n{options}\n{}", number + 1, String::from_utf8(rows).unwrap());
            assert_ne!(fewest_moves(&without), puzzle.crown, "{without}");
            tried += 1;
        }
        if options.contains("flip") {
            assert_ne!(fewest_moves(&text.replace("&twists=flip", "")), puzzle.crown, "{text}");
        }
    }
    assert!(tried > 2 * PUZZLES);
}

#[test]
fn each_puzzle_of_a_chapter_takes_one_to_five_times_the_search_of_the_one_before() {
    let searched = |number| {
        let mut search = Search::from_start(built_in::puzzle(number));
        search.finish();
        search.searched()
    };
    for chapter in Vec::from_iter((0..PUZZLES).map(searched)).chunks(PUZZLES_PER_CHAPTER) {
        let is_gradual = |pair: &[usize]| pair[0] < pair[1] && pair[1] <= 5 * pair[0];
        assert!(chapter.windows(2).all(is_gradual), "{chapter:?}");
    }
}

#[test]
fn a_greedy_player_solves_only_puzzles_that_open_a_chapter() {
    let is_solved = |number: &usize| {
        let puzzle = built_in::puzzle(number - 1);
        greedy::solves(&puzzle, &Position::start(&puzzle))
    };
    assert_eq!(Vec::from_iter((1..=PUZZLES).filter(is_solved)), [1, 9, 17, 25]);
}
