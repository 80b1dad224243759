//! Each piece of a puzzle, and the solver.

use std::rc::Rc;

use proptest::prelude::*;
use strum::VariantArray;
use tricade::engine::{Direction, Game, Outcome, Random};
use tricade::games::snake::puzzle::built_in::{self, PUZZLES};
use tricade::games::snake::puzzle::{Finding, MOST_POSITIONS, Position, Puzzle, Search};
use tricade::games::snake::{Config, Kind, ModeName, SnakeGame, Turns};

use crate::puzzles::directions;
use crate::seeded;

/// The top rows of a walled board, parted by spaces. A food in the far corner keeps it unsolved.
fn puzzle(rows: &str) -> Rc<Puzzle> {
    let rows =
        rows.split(' ').chain(std::iter::repeat("")).take(4).map(|row| format!("{row:.<8}\n"));
    Rc::new(Puzzle::parse(&format!("\nedges=wall\n{}.......*", String::from_iter(rows))).unwrap())
}

/// The moves that are taken, with a dash for each that is refused.
fn taken(rows: &str, letters: &str) -> String {
    let puzzle = puzzle(rows);
    let mut position = Position::start(&puzzle);
    let outcome = |(letter, way)| match position.after(&puzzle, way) {
        Some(next) => {
            position = next;
            letter
        }
        None => '-',
    };
    letters.chars().zip(directions(letters)).map(outcome).collect()
}

#[test]
fn each_piece_allows_and_refuses_what_its_rule_says() {
    for (rule, rows, letters, expected) in [
        ("edges, walls and the neck", "oo@#", "URLD", "---D"),
        ("the head follows the tail", "ooo@", "DLUR", "DLUR"),
        ("but not the rest of the body", "oooo@", "DLU", "DL-"),
        ("a lock needs its key", "oo@A ..a", "RDRU", "-DRU"),
        ("a crate is pushed until a wall", "oo@$.#", "RR", "R-"),
        ("not into a second crate", "oo@$$", "R", "-"),
        ("not onto food", "oo@$*", "R", "-"),
        ("not onto the flag", "oo@$E", "R", "-"),
        ("not into the body", "ooooooo@ ......$", "DDLU", "DDL-"),
        ("not into the tail", "oooo@ ....$", "RDDLU", "RDDL-"),
        ("but to where the tail has just been", "ooo@ ...$", "RDDLU", "RDDLU"),
        ("a pit stops the head", "oo@_", "R", "-"),
        ("a crate fills a pit", "oo@$__", "RRR", "RR-"),
        ("a gate is shut", "oo@P .......p", "R", "-"),
        ("the tail on the plate opens it", "oo@p..P", "RRRR", "RRRR"),
        ("one cell more is too far", "oo@p...P", "RRRRR", "RRRR-"),
        ("a crate holds the plate", "oo@$p ..P", "RDL", "RDL"),
        ("a gate stops a crate", "oo@$P .......p", "R", "-"),
        ("it does not close on a crate", "p.$P @ o o", "URRDRRUL", "URRDRRUL"),
        ("nor on the tail", "ooo@pP", "RRRDLUR", "RRRDLUR"),
        ("but closes once it is clear", "oo@pP", "RRRDLU", "RRRDL-"),
        ("brittle floor falls behind the tail", "oo@~", "RRDLU", "RRDL-"),
        ("and holds while the head follows the tail", "ooo@~", "RRDLU", "RRDLU"),
        ("a crate does not break it", "oo@$~", "RRR", "RRR"),
        ("a crate mends it", "oo@~ ...$", "RRDDLUU", "RRDDLUU"),
        ("an arrow is entered its own way", "oo@< ..v", "RD", "-D"),
        ("and not from the side", "oo@v", "R", "-"),
        ("it is left its own way", "oo@>", "RDR", "R-R"),
        ("a crate obeys it", "oo@$v", "R", "-"),
    ] {
        assert_eq!(taken(rows, letters), expected, "{rule}");
    }
}

#[test]
fn the_search_tells_the_three_findings_apart() {
    let finding = |text: &str| Search::from_start(Rc::new(Puzzle::parse(text).unwrap())).finish();
    let walled = |top: &str| format!("\nedges=wall\n{top}\n#####\n#####\n#####\n#####");
    assert_eq!(finding(&walled("oo@*E")), Finding::Solved { undo: 0, moves: directions("RR") });
    assert_eq!(finding(&walled("oo@E*")), Finding::NoSolution);

    let crowded = "\nedges=wall\noo@.$.$.\n.$.$.$..\n..$.$..#\n......#E\n.......#";
    let mut search = Search::from_start(Rc::new(Puzzle::parse(crowded).unwrap()));
    assert_eq!((search.finish(), search.searched()), (Finding::TooLarge, MOST_POSITIONS));
}

/// Each state of a game in which keys are pressed at random. Moves that are refused are left out.
fn wander(puzzle: Rc<Puzzle>, seed: u64) -> Vec<SnakeGame> {
    let mut random = Random::new(seed, 0);
    let mut route = vec![SnakeGame::on_puzzle(puzzle, &Config::named(ModeName::Puzzle))];
    for _ in 0..random.below(150) {
        let mut game = route.last().unwrap().clone();
        let turns = Turns::first(Direction::VARIANTS[random.below(4)]);
        if game.outcome().is_none() && !game.refuses(turns, &mut Vec::new()) {
            game.step(turns, &mut Vec::new());
            route.push(game);
        }
    }
    route
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn the_snake_the_items_and_the_crates_on_show_follow_the_position(seed: u64) {
        for game in (0..PUZZLES).flat_map(|number| wander(built_in::puzzle(number), seed)) {
            let state = game.puzzle().unwrap();
            let sorted = |mut cells: Vec<usize>| { cells.sort_unstable(); cells };
            let items = game.items().iter().filter(|item| item.kind != Kind::Exit).map(|item| item.cell);
            let crates = state.crates.iter().filter(|it| !it.is_sunk).map(|it| it.cell);
            let cells = 0..game.board().area();
            prop_assert_eq!(&game.body().cells, &state.position.body());
            prop_assert_eq!(sorted(items.collect()), Vec::from_iter(state.position.uneaten()));
            prop_assert_eq!(sorted(crates.collect()), Vec::from_iter(cells.filter(|&cell| state.position.has_crate(cell))));
            prop_assert_eq!(game.outcome() == Some(Outcome::Won), state.position.is_solved(&state.puzzle));
        }
    }

    #[test]
    fn a_hint_goes_back_no_further_than_it_must_and_is_a_shortest_way_from_there(seed: u64) {
        for puzzle in (0..PUZZLES).map(built_in::puzzle) {
            let games = wander(puzzle.clone(), seed);
            let route = Vec::from_iter(games.iter().map(|game| game.puzzle().unwrap().position.clone()));
            let from = |undo: usize| Search::along(puzzle.clone(), vec![route[route.len() - 1 - undo].clone()]).finish();
            let Finding::Solved { undo, moves } = Search::along(puzzle.clone(), route.clone()).finish() else { panic!() };
            prop_assert!(undo == 0 || from(undo - 1) == Finding::NoSolution);
            prop_assert_eq!(from(undo), Finding::Solved { undo: 0, moves });
        }
    }
}
