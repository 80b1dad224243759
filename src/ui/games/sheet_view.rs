//! What a game provides so that the editor can show its levels.

use std::rc::Rc;

use yew::prelude::*;

use super::GameView;
use crate::editor::{AnyDraft, Draft, Edit, Editor, Sheet};
use crate::engine::Game;
use crate::games::snake::puzzle::Puzzle;
use crate::storage::Profile;
use crate::text::Text;

pub trait SheetView: Sheet {
    /// The game that plays its levels.
    type Game: GameView;
    /// The component that draws a tile.
    type TileView: BaseComponent<Properties = TileProps<Self::Tile>>;
    /// What the editor's Options panel holds.
    type Options: BaseComponent<Properties = EditorProps<Self>>;

    fn to_any(draft: Rc<Draft<Self>>) -> AnyDraft;
    /// `None` for a draft of another game.
    fn from_any(draft: &AnyDraft) -> Option<Rc<Draft<Self>>>;

    /// `None` for an empty one.
    fn tile_name(tile: Self::Tile, text: &'static Text) -> Option<String>;
    /// What is not plain to see about a brush.
    fn brush_hint(brush: Self::Brush, text: &Text) -> Option<&'static str>;

    /// Classes of the grid, for what its tiles do not say.
    fn grid_classes(&self) -> Classes {
        Classes::new()
    }

    /// What the solver is to check, if the sheet is a puzzle.
    fn puzzle_to_check(&self) -> Option<Puzzle> {
        None
    }

    /// Gives a test what the player needs in order to play, and a level's link does not carry.
    fn ease_test(_config: &mut <Self::Game as Game>::Config, _profile: &Profile) {}
}

#[derive(PartialEq, Properties)]
pub struct TileProps<Tile: PartialEq> {
    pub tile: Tile,
}

#[derive(PartialEq, Properties)]
pub struct EditorProps<S: Sheet> {
    pub editor: Rc<Editor<S>>,
    pub on_edit: Callback<Edit<S>>,
}
