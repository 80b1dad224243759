//! What a game provides so that the editor can show its levels.

use yew::prelude::*;

use crate::editor::{Brush, Edit, Sheet, Tile};
use crate::text::Text;

/// How a game's tiles look and what they are called, and its rows of the editor's options.
pub struct Editing {
    pub tile: fn(Tile) -> Html,
    /// `None` for an empty one.
    pub tile_name: fn(Tile, &'static Text) -> Option<String>,
    /// What is not plain to see about a brush.
    pub brush_hint: fn(Brush, &Text) -> Option<&'static str>,
    /// Classes of the grid, for what its tiles do not say.
    pub grid_classes: fn(&Sheet) -> Classes,
    pub thumbnail: fn(&Sheet) -> Html,
    pub options: fn(&Sheet, &Callback<Edit>, &'static Text) -> Html,
}
