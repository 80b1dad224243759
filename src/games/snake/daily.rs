//! Generates the level of a day. Replays name the day and do not carry its level, so all of this
//! is a rule. That is why the level is tried by a player of its own, and not by the autopilot.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Board, Cell, Config, Edges, Level, ModeName, Rules, SnakeGame, Turns, Twist, Twists};
use crate::engine::{Game, Outcome, Random};
use crate::route::Query;

/// Listed here, so that a new twist or kind of edge changes no past day.
const TWISTS: [Twist; 8] = [
    Twist::Portal,
    Twist::Walls,
    Twist::Poison,
    Twist::Gold,
    Twist::Flip,
    Twist::Flee,
    Twist::Key,
    Twist::Fog,
];
const EDGES: [Edges; 2] = [Edges::Wrap, Edges::Wall];
/// Odd, so that there is a middle row and a middle column to mirror in.
const SIZES: [(usize, usize); 4] = [(19, 13), (21, 13), (21, 15), (23, 15)];
/// Walls, as cells across and down from a corner.
const SHAPES: [&[(usize, usize)]; 8] = [
    &[(0, 0), (1, 0), (2, 0), (3, 0)],
    &[(0, 0), (0, 1), (0, 2)],
    &[(0, 0), (1, 0), (0, 1), (1, 1)],
    &[(0, 0), (1, 0), (2, 0), (0, 1), (0, 2)],
    &[(2, 0), (2, 1), (2, 2), (1, 2), (0, 2)],
    &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
    &[(0, 0), (1, 0), (2, 0), (1, 1)],
    &[(0, 1), (1, 1), (1, 0), (2, 0)],
];
const SHAPES_TRIED: usize = 12;
/// Cells in a row for the snake and the way ahead of it.
const RUNWAY: usize = 8;
/// A level that takes the trial longer than this is dropped. It is a minute of play.
const MOST_MOVES: u32 = 300;

/// The generated levels take the days after this one, which no calendar reaches.
const LAST_DAILY: u32 = 2_900_000;

/// Enough for the boards of a cup, and today's.
const MOST_REMEMBERED: usize = 8;

/// `day` counts from 1970-01-01. The last few are remembered, since a screen asks for each several times.
pub fn level(day: u32) -> Rc<Level> {
    thread_local! {
        static RECENT: RefCell<Vec<(u32, Rc<Level>)>> = const { RefCell::new(Vec::new()) };
    }
    RECENT.with_borrow_mut(|recent| {
        let known = recent.extract_if(.., |(known, _)| *known == day).next();
        recent.insert(0, known.unwrap_or_else(|| (day, Rc::new(generate(day)))));
        recent.truncate(MOST_REMEMBERED);
        recent[0].1.clone()
    })
}

/// A level like a day's that is never the daily challenge. `number` counts from 1.
pub fn generated(number: u32) -> Rc<Level> {
    level(LAST_DAILY + number)
}

fn generate(day: u32) -> Level {
    let mut random = Random::new(day.into(), 0);
    let twists = twists(day, &mut random);
    loop {
        if let Some(level) = draw(twists, &mut random)
            && let Some(moves) = moves_to_win(&level)
        {
            return Level { par: Some(moves + moves / 10), ..level };
        }
    }
}

/// The first goes through all eight in any eight days, in an order that shifts.
fn twists(day: u32, random: &mut Random) -> Twists {
    let day = day as usize;
    let first = TWISTS[(day % 8 * 3 + day / 8) % TWISTS.len()];
    let second = TWISTS.get(random.below(TWISTS.len() + 4)).copied();
    first | second.unwrap_or(first)
}

/// `None` if the walls leave no start, a dead end or a sealed room.
fn draw(twists: Twists, random: &mut Random) -> Option<Level> {
    let (width, height) = SIZES[random.below(SIZES.len())];
    let board = walls(Board::open(width, height, false), random);
    let mut symbols: Vec<_> =
        (0..board.area()).map(|cell| if board.is_wall(cell) { b'#' } else { b'.' }).collect();

    let mut row_starts = (height / 2..height).map(|y| board.cell(1, y));
    let tail = row_starts.find(|&tail| !symbols[tail..tail + RUNWAY].contains(&b'#'))?;
    symbols[tail..tail + 3].copy_from_slice(b"oo@");
    if random.below(2) == 0 {
        symbols[board.area() - 1 - tail] = b'E';
    }

    let rules = Rules {
        edges: EDGES[random.below(EDGES.len())],
        foods: [1, 1, 3][random.below(3)],
        goal: Some([12, 15, 18, 20][random.below(4)]),
        twists,
        ..Rules::PLAIN
    };
    let options = rules.write(Query::default()).with_number("seed", Some(random.below(1 << 30)));
    let level = Level::from_symbols("", &options, width, &symbols).ok()?;

    let moves_to = level.board.flood(tail, |cell, _| level.is_open_ground(cell));
    let is_cut_off = |cell: Cell| symbols[cell] == b'.' && moves_to[cell].is_none();
    (!(0..board.area()).any(is_cut_off)).then_some(level)
}

/// Scatters shapes over a quarter of the board, two cells apart, and mirrors them into the rest.
fn walls(mut board: Board, random: &mut Random) -> Board {
    let (last_x, last_y) = (board.width - 1, board.height - 1);
    let mut taken: Vec<(usize, usize)> = Vec::new();
    for _ in 0..SHAPES_TRIED {
        let shape = SHAPES[random.below(SHAPES.len())];
        let (left, top) = (2 + random.below(last_x / 2 - 2), 2 + random.below(last_y / 2 - 2));
        let is_turned = random.below(2) == 0;
        let place = |&(x, y)| if is_turned { (left + y, top + x) } else { (left + x, top + y) };
        let cells: Vec<_> = shape.iter().map(place).collect();
        let is_near = |&(x, y): &(usize, usize)| {
            taken.iter().any(|wall| wall.0.abs_diff(x) <= 2 && wall.1.abs_diff(y) <= 2)
        };
        if !cells.iter().any(is_near) {
            taken.extend(cells);
        }
    }
    for (x, y) in taken {
        for (x, y) in [(x, y), (last_x - x, y), (x, last_y - y), (last_x - x, last_y - y)] {
            board.add_wall(board.cell(x, y));
        }
    }
    board
}

/// Plays the level by heading for the nearest prize, with no thought of what comes after it.
fn moves_to_win(level: &Level) -> Option<u32> {
    let mut game = SnakeGame::on_level(Rc::new(level.clone()), &Config::named(ModeName::Daily));
    let (mut target, mut moves_to_target) = (None, Vec::new());
    for moves in 1..=MOST_MOVES {
        let (board, body) = (game.board(), game.body());
        let prize = game.prizes().into_iter().min_by_key(|&at| board.distance(body.head(), at))?;
        if target.replace(prize) != Some(prize) {
            let times = game.clear_times();
            moves_to_target = board.flood(prize, |cell, _| times[cell] != usize::MAX);
        }
        let moves_after = |way| moves_to_target[game.safe_step(body, way)?];
        let way =
            body.ways().into_iter().min_by_key(|&way| moves_after(way).unwrap_or(usize::MAX))?;
        game.step(Turns::first(way), &mut Vec::new());
        if let Some(outcome) = game.outcome() {
            return (outcome == Outcome::Won).then_some(moves);
        }
    }
    None
}
