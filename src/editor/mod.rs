//! The level editor's drafts, and what each edit does to one. It knows nothing of the page.

mod breakout;
mod draft;
mod problem;
mod reducer;
mod sheet;
mod snake;

pub use draft::{Draft, MOST_SHEETS};
pub use problem::{Problem, ProblemKind};
pub use reducer::{Edit, Editor};
pub use sheet::{Brush, EMPTY, Sheet, Tile};
