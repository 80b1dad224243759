//! The rules that can be mixed.

use strum::{IntoStaticStr, VariantArray};

use super::{MAZES, Twist, Twists};
use crate::engine::{Random, Seed};
use crate::route::{Named, Query, Reader};

pub const FOODS: [u32; 3] = [1, 3, 5];
pub const GOALS: [u32; 3] = [25, 50, 100];
pub const HIGHEST_LEVEL_GOAL: u64 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Edges {
    Wrap,
    Wall,
}

/// What is played, apart from the pace and the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub edges: Edges,
    /// The servings that are on the board at once.
    pub foods: u32,
    /// Counted from 0.
    pub maze: Option<usize>,
    /// The score that wins.
    pub goal: Option<u32>,
    pub twists: Twists,
}

impl Rules {
    pub const PLAIN: Self =
        Self { edges: Edges::Wrap, foods: 1, maze: None, goal: None, twists: Twists::empty() };

    /// Two or three twists at random, on a random kind of board.
    pub fn surprise(seed: Seed) -> Self {
        let mut random = Random::new(seed, 0);
        let mut unused = Twist::VARIANTS.to_vec();
        let count = 2 + random.below(2);
        let twists = (0..count).map(|_| unused.remove(random.below(unused.len()))).collect();
        Self {
            edges: Edges::VARIANTS[random.below(2)],
            foods: FOODS[random.below(2)],
            maze: Some(random.below(4 * MAZES)).filter(|&maze| maze < MAZES),
            twists,
            ..Self::PLAIN
        }
    }

    /// The options of Mix.
    pub(super) fn read(link: &mut Reader) -> Self {
        let rules = Self::read_shared(link);
        Self { maze: read_maze(link), goal: link.one_of("goal", &GOALS), ..rules }
    }

    /// The options in a level's text.
    pub fn read_for_level(link: &mut Reader) -> Self {
        let rules = Self::read_shared(link);
        Self { goal: link.number("goal", 1..=HIGHEST_LEVEL_GOAL).map(|goal| goal as u32), ..rules }
    }

    fn read_shared(link: &mut Reader) -> Self {
        Self {
            edges: link.choice("edges").unwrap_or(Edges::Wrap),
            foods: link.one_of("foods", &FOODS).unwrap_or(1),
            twists: link.choices::<Twist>("twists").into_iter().collect(),
            ..Self::PLAIN
        }
    }

    /// Adds the options of Mix that are not defaults, in one fixed order.
    pub fn write(&self, mut query: Query) -> Query {
        if self.edges != Edges::Wrap {
            query = query.with("edges", self.edges.name());
        }
        query = query.with_number("foods", (self.foods > 1).then_some(self.foods as usize));
        if !self.twists.is_empty() {
            let names: Vec<_> = self.twists.iter().map(Named::name).collect();
            query = query.with("twists", &names.join(","));
        }
        query
            .with_number("maze", self.maze.map(|maze| maze + 1))
            .with_number("goal", self.goal.map(|goal| goal as usize))
    }
}

pub(super) fn read_maze(link: &mut Reader) -> Option<usize> {
    link.index("maze", MAZES)
}
