//! Snake's cells, ground and items, the shape of its body, and what a screen reader is told.

pub mod arena;
pub mod body_shape;
pub mod cells;
pub mod directness;
pub mod fixtures;
pub mod geometry;
pub mod ground;
pub mod items;
pub mod line;
pub mod puzzle_words;
pub mod report;
pub mod route;
pub mod surroundings;
