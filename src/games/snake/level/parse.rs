//! Reading a level from its options and its symbols.

use super::text::{LevelError, LevelText};
use super::{Level, Piece};
use crate::engine::Seed;
use crate::games::snake::{Board, Body, Cell, Edges, Kind, Rules, Twist, Twists};
use crate::route::{Query, Reader};

const HIGHEST_PAR: u64 = 9999;
pub const PORTALS: &[u8] = b"123456789";
pub const KEYS: &[u8] = b"abcd";
const OTHER_SYMBOLS: &[u8] = b".#@o*xABCDE";

impl Level {
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        let LevelText { name, options, width, symbols } = LevelText::split(text)?;
        Self::from_symbols(name, &options, width, &symbols)
    }

    /// `symbols` has the rows one after another.
    pub(in crate::games::snake) fn from_symbols(
        name: &str,
        options: &Query,
        width: usize,
        symbols: &[u8],
    ) -> Result<Self, LevelError> {
        let is_known =
            |symbol| [PORTALS, KEYS, OTHER_SYMBOLS].iter().any(|all| all.contains(symbol));
        if let Some(&unknown) = symbols.iter().find(|symbol| !is_known(symbol)) {
            return Err(LevelError::UnknownSymbol(unknown.into()));
        }
        let drawing = Drawing(symbols);
        let (pieces, foods_drawn) = drawing.pieces()?;

        let mut link = Reader::new(options);
        let mut rules = Rules::read_for_level(&mut link);
        rules.twists |= drawing.twists();
        rules.goal = rules.goal.or(Some(foods_drawn.max(1) as u32));
        let seed = link.number("seed", 0..=Seed::MAX).unwrap_or(0);
        let par = link.number("par", 1..=HIGHEST_PAR).map(|par| par as u32);
        if let Some(error) = link.finish() {
            return Err(LevelError::BadOption(error));
        }

        let mut board = Board::open(width, symbols.len() / width, rules.edges == Edges::Wrap);
        for cell in drawing.cells(b'#') {
            board.add_wall(cell);
        }
        let mut open_ground = outside_dead_ends(&board);
        let exit = match drawing.cells(b'E')[..] {
            [] => None,
            [exit] => Some(exit),
            _ => return Err(LevelError::BadCount('E')),
        };
        if let Some(exit) = exit {
            open_ground[exit] = false;
        }
        let body = drawing.body(&board)?;
        let moves_to = board.flood(body[0], |cell, _| !board.is_wall(cell));
        let has_sealed_rooms =
            (0..board.area()).any(|cell| !board.is_wall(cell) && moves_to[cell].is_none());
        let has_room_for_food =
            (0..board.area()).any(|cell| open_ground[cell] && moves_to[cell].is_some());
        let name = name.into();
        Ok(Self {
            name,
            board,
            body,
            pieces,
            exit,
            rules,
            seed,
            par,
            open_ground,
            has_sealed_rooms,
            has_room_for_food,
            drawing: symbols.into(),
        })
    }
}

/// A symbol for each cell.
struct Drawing<'a>(&'a [u8]);

impl Drawing<'_> {
    fn cells(&self, symbol: u8) -> Vec<Cell> {
        (0..self.0.len()).filter(|&cell| self.0[cell] == symbol).collect()
    }

    fn body(&self, board: &Board) -> Result<Vec<Cell>, LevelError> {
        let (mut body, mut rest) = (self.cells(b'@'), self.cells(b'o'));
        if body.len() != 1 || rest.len() + 1 < Body::SHORTEST {
            return Err(LevelError::BadSnake);
        }
        while !rest.is_empty() {
            let is_next = |&cell: &Cell| board.distance(body[body.len() - 1], cell) == 1;
            let next = rest.iter().position(is_next).ok_or(LevelError::BadSnake)?;
            body.push(rest.remove(next));
        }
        Ok(body)
    }

    /// With the number of servings. Pairs come first, since they are shown with their numbers.
    fn pieces(&self) -> Result<(Vec<Piece>, u64), LevelError> {
        let mut servings: Vec<Vec<(Cell, Kind)>> = Vec::new();
        for &portal in PORTALS {
            match self.cells(portal)[..] {
                [] => {}
                [one, other] => servings.push(vec![(one, Kind::Food), (other, Kind::Food)]),
                _ => return Err(LevelError::BadCount(portal.into())),
            }
        }
        for &letter in KEYS {
            match (&self.cells(letter)[..], &self.cells(letter.to_ascii_uppercase())[..]) {
                ([], []) => {}
                (&[key], &[lock]) => servings.push(vec![(key, Kind::Key), (lock, Kind::Locked)]),
                _ => return Err(LevelError::BadCount(letter.into())),
            }
        }
        for cell in self.cells(b'*') {
            servings.push(vec![(cell, Kind::Food)]);
        }

        let mut pieces = Vec::new();
        for (number, serving) in servings.iter().enumerate() {
            for &(cell, kind) in serving {
                pieces.push(Piece { cell, kind, serving: Some(number) });
            }
        }
        for cell in self.cells(b'x') {
            pieces.push(Piece { cell, kind: Kind::Poison, serving: None });
        }
        Ok((pieces, servings.len() as u64))
    }

    /// The twists that the drawn pieces need.
    fn twists(&self) -> Twists {
        let needs = [(PORTALS, Twist::Portal), (KEYS, Twist::Key), (b"x", Twist::Poison)];
        let is_drawn = |symbols: &[u8]| symbols.iter().any(|symbol| self.0.contains(symbol));
        needs.into_iter().filter(|(symbols, _)| is_drawn(symbols)).map(|(_, twist)| twist).collect()
    }
}

/// Whether each cell is left once dead ends have been filled in, from their ends inwards.
fn outside_dead_ends(board: &Board) -> Vec<bool> {
    let mut is_open: Vec<_> = (0..board.area()).map(|cell| !board.is_wall(cell)).collect();
    let mut unchecked: Vec<_> = (0..board.area()).collect();
    while let Some(cell) = unchecked.pop() {
        if is_open[cell] && board.neighbours(cell).filter(|&beside| is_open[beside]).count() < 2 {
            is_open[cell] = false;
            unchecked.extend(board.neighbours(cell));
        }
    }
    is_open
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level(options: &str, top_rows: &str) -> Result<Level, LevelError> {
        Level::parse(&format!("Name\n{options}\n{top_rows}\n.....\n.....\n....."))
    }

    #[test]
    fn drawn_pieces_bring_their_twists_and_the_goal() {
        let level = level("edges=wall&par=30", "oo@1E\n1aA*x").unwrap();
        assert_eq!((level.body, level.exit, level.rules.goal), (vec![2, 1, 0], Some(4), Some(3)));
        assert_eq!(level.rules.twists, Twist::Portal | Twist::Poison | Twist::Key);
        let servings: Vec<_> = level.pieces.iter().map(|piece| piece.serving).collect();
        assert_eq!(servings, [Some(0), Some(0), Some(1), Some(1), Some(2), None]);
    }

    #[test]
    fn stars_go_by_moves_against_the_par() {
        let level = level("par=30", "oo@..\n.....").unwrap();
        assert_eq!([30, 31, 40, 41].map(|moves| level.stars(moves)), [3, 2, 2, 1]);
    }

    #[test]
    fn each_fault_is_named() {
        for (rows, error) in [
            ("oo@..\n....", LevelError::BadSize),
            ("oo@..", LevelError::BadSize),
            ("oo@.?\n.....", LevelError::UnknownSymbol('?')),
            (".o@..\n.....", LevelError::BadSnake),
            ("oo@..\n...o.", LevelError::BadSnake),
            ("oo@1.\n.....", LevelError::BadCount('1')),
            ("oo@.B\n.....", LevelError::BadCount('b')),
            ("oo@EE\n.....", LevelError::BadCount('E')),
        ] {
            assert_eq!(level("", rows), Err(error), "{rows}");
        }
        assert!(matches!(level("goal=0", "oo@..\n....."), Err(LevelError::BadOption(_))));
    }
}
