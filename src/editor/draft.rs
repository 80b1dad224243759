//! What is being made: a Snake level, or a set of Breakout levels.

use std::rc::Rc;

use super::Sheet;
use crate::route::Query;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft<S> {
    pub name: String,
    /// Never empty. Shared with the undo history.
    pub sheets: Vec<Rc<S>>,
}

impl<S: Sheet> Default for Draft<S> {
    fn default() -> Self {
        Self { name: String::new(), sheets: vec![Rc::default()] }
    }
}

impl<S: Sheet> Draft<S> {
    /// The options of the link that plays it. `None` if there is nothing to play.
    pub fn link(&self) -> Option<Query> {
        S::link(self.name.trim(), &self.sheets)
    }

    /// As [`Self::link`], for one sheet alone.
    pub fn link_to_sheet(&self, sheet: usize) -> Option<Query> {
        S::link(self.name.trim(), &self.sheets[sheet..=sheet])
    }
}
