//! Each game's board and menu.

mod breakout;
mod court;
mod describe;
mod editing;
mod game_view;
mod pong;
mod snake;

pub use breakout::Legend;
pub use describe::{describe_record, describe_round, record_words};
pub use editing::Editing;
pub use game_view::{Description, GameView, MenuProps, ModeEntry, Shared};
pub use snake::{JourneyMap, daily_preview};

use crate::route::EditorGame;

pub fn editing(game: EditorGame) -> &'static Editing {
    match game {
        EditorGame::Snake => &snake::SNAKE_EDITING,
        EditorGame::Breakout => &breakout::BREAKOUT_EDITING,
    }
}
