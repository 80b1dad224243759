//! Reading a puzzle from its text, which is a level's with more symbols and fewer options.

use std::rc::Rc;

use strum::VariantArray;

use super::{Feature, Puzzle};
use crate::engine::Direction;
use crate::games::snake::level::LevelText;
use crate::games::snake::{Cell, Edges, KEYS, Level, LevelError, PORTALS, Rules, Twist};
use crate::route::{LinkError, Query, Reader};

pub const CRATE: u8 = b'$';
pub const BRITTLE: u8 = b'~';
pub const PIT: u8 = b'_';
/// The capital of each is its gate.
pub const PLATES: &[u8] = b"pqrs";
/// In the order of [`Direction`].
pub const ARROWS: &[u8] = b"^>v<";
const POISON: u8 = b'x';
const HIGHEST_CROWN: u64 = 9999;

impl Puzzle {
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        let LevelText { name, options, width, symbols } = LevelText::split(text)?;
        let mut options = Reader::new(&options);
        let edges = options.choice("edges").unwrap_or(Edges::Wrap);
        let twists = options.choices::<Twist>("twists").into_iter().collect();
        let crown = options.number("crown", 1..=HIGHEST_CROWN).map(|crown| crown as u32);
        let rules = Rules { edges, twists, ..Rules::PLAIN };
        if let Some(error) = options.finish() {
            return Err(LevelError::BadOption(error));
        } else if !rules.twists.is_subset(Twist::Flip.into()) {
            let (option, allowed) = ("twists".into(), "flip".into());
            return Err(LevelError::BadOption(LinkError::BadValue { option, allowed }));
        }

        let features: Vec<_> =
            (0..symbols.len()).map(|cell| feature(&symbols, cell)).collect::<Result<_, _>>()?;
        let in_level = |(&symbol, feature): (&u8, &Option<Feature>)| {
            if feature.is_some_and(|feature| !feature.is_edible()) { b'.' } else { symbol }
        };
        let plain: Vec<_> = symbols.iter().zip(&features).map(in_level).collect();
        let mut level = Level::from_symbols(name, &rules.write(Query::default()), width, &plain)?;
        level.rules.goal = Some(level.drawn_servings() as u32);
        if level.pieces.is_empty() && level.exit.is_none() {
            return Err(LevelError::NothingToSolve);
        }
        Ok(Self { level: Rc::new(level), features, drawing: symbols, crown })
    }
}

fn feature(symbols: &[u8], cell: Cell) -> Result<Option<Feature>, LevelError> {
    let symbol = symbols[cell];
    let partner = |wanted: u8| {
        let mut others = (0..symbols.len()).filter(|&at| at != cell && symbols[at] == wanted);
        match (others.next(), others.next()) {
            (Some(only), None) => Ok(only),
            _ => Err(LevelError::BadCount(symbol.into())),
        }
    };
    let place_in = |list: &[u8], symbol| list.iter().position(|&listed| listed == symbol);
    let small = symbol.to_ascii_lowercase();
    Ok(Some(match symbol {
        POISON => return Err(LevelError::UnknownSymbol(symbol.into())),
        b'*' => Feature::Food,
        CRATE => Feature::Crate,
        BRITTLE => Feature::Brittle,
        PIT => Feature::Pit,
        _ if PORTALS.contains(&symbol) => Feature::Portal { twin: partner(symbol)? },
        _ if KEYS.contains(&symbol) => Feature::Key,
        _ if KEYS.contains(&small) => Feature::Lock { key: partner(small)? },
        _ => match (place_in(PLATES, small), place_in(ARROWS, symbol)) {
            (Some(pair), _) if symbol == small => {
                partner(symbol.to_ascii_uppercase())?;
                Feature::Plate { pair }
            }
            (Some(pair), _) => Feature::Gate { pair, plate: partner(small)? },
            (_, Some(way)) => Feature::Arrow(Direction::VARIANTS[way]),
            (None, None) => return Ok(None),
        },
    }))
}

impl Feature {
    pub fn is_edible(self) -> bool {
        matches!(self, Self::Food | Self::Portal { .. } | Self::Key | Self::Lock { .. })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle(options: &str, top_rows: &str) -> Result<Puzzle, LevelError> {
        Puzzle::parse(&format!("Name\n{options}\n{top_rows}\n.....\n.....\n....."))
    }

    #[test]
    fn a_gate_knows_its_plate_and_the_goal_is_the_drawn_food() {
        let puzzle = puzzle("crown=7", "oo@qE\nQ$~_v").unwrap();
        assert_eq!(puzzle.features[5], Some(Feature::Gate { pair: 1, plate: 3 }));
        assert_eq!(puzzle.features[9], Some(Feature::Arrow(Direction::Down)));
        assert_eq!((puzzle.crown, puzzle.level.rules.goal), (Some(7), Some(0)));
    }

    #[test]
    fn each_fault_is_named() {
        for (rows, error) in [
            ("oo@pE\n.....", LevelError::BadCount('p')),
            ("oo@PE\n.....", LevelError::BadCount('P')),
            ("oo@pE\nPP...", LevelError::BadCount('p')),
            ("oo@xE\n.....", LevelError::UnknownSymbol('x')),
            ("oo@$.\n.....", LevelError::NothingToSolve),
        ] {
            assert_eq!(puzzle("", rows), Err(error), "{rows}");
        }
        for options in ["twists=fog", "goal=3", "seed=1"] {
            assert!(matches!(puzzle(options, "oo@.E\n....."), Err(LevelError::BadOption(_))));
        }
    }
}
