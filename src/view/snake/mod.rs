//! Snake's cells, the shape of its body, and what a screen reader is told.

pub mod body_shape;
pub mod cells;
pub mod surroundings;
