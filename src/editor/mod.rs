//! The level editor's drafts, and what each edit does to one. It knows nothing of the page.

mod any_draft;
pub mod breakout;
mod draft;
mod grid;
mod problem;
mod reducer;
mod sheet;
pub mod snake;

pub use any_draft::AnyDraft;
pub use draft::Draft;
pub use grid::Grid;
pub use problem::{Problem, ProblemKind, Remark};
pub use reducer::{Edit, Editor};
pub use sheet::{Coverage, Sheet};
