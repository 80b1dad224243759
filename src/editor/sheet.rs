//! What the editor needs from a game.

use std::fmt::Debug;
use std::rc::Rc;

use super::{Grid, Problem, Remark};
use crate::engine::LONGEST_NAME;
use crate::route::{EditorGame, Query};

/// One level as it is drawn. The default is a blank one.
pub trait Sheet: Clone + Debug + Default + Eq + 'static {
    const GAME: EditorGame;
    const MOST_IN_A_DRAFT: usize;
    const ERASER: Self::Brush;

    /// What is on a cell. The default is nothing.
    type Tile: Copy + Debug + Default + Eq;
    /// What a stroke puts down.
    type Brush: Copy + Debug + Eq;
    /// A change to anything but the tiles.
    type Setting: Clone + Debug + PartialEq;

    /// The palette. The first is in hand when the editor opens.
    fn brushes() -> Vec<Self::Brush>;
    /// A tile that shows the brush.
    fn sample(brush: Self::Brush) -> Self::Tile;
    fn coverage(brush: Self::Brush) -> Coverage;
    /// The options of the link that plays these sheets. `None` if there is nothing to play.
    fn link(name: &str, sheets: &[Rc<Self>]) -> Option<Query>;

    fn grid(&self) -> &Grid<Self::Tile>;
    fn paint(&mut self, cell: usize, brush: Self::Brush) -> Option<Remark>;
    fn set(&mut self, setting: Self::Setting) -> Option<Remark>;
    fn problems(&self) -> Vec<Problem>;

    /// Whether a fill flows from one tile on to the other.
    fn fills_alike(one: Self::Tile, other: Self::Tile) -> bool {
        one == other
    }

    /// The sheet that is added after this one.
    fn next_blank(&self) -> Self {
        Self::default()
    }
}

/// How many cells one press of a brush may paint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    /// It can be dragged, mirrored and used to fill.
    Many,
    /// It can be mirrored. A level has few of it, and a drag would use them all up.
    Mirrored,
    /// A level has one of it, or its mirror image would be another tile.
    One,
}

/// On one line, and within the limit.
pub(super) fn clean_name(name: &str) -> String {
    name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect()
}
