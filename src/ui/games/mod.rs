//! Each game's board and menu.

mod board_info;
mod breakout;
mod court;
mod describe;
mod description;
mod game_view;
mod live_view;
mod pong;
mod sheet_view;
mod snake;

pub use board_info::{BoardInfo, PuzzleInfo};
pub use breakout::{BreakoutThumbnail, Legend, PerkList, PerkNews};
pub use describe::{describe_record, describe_round, record_words, round_title};
pub use description::{Description, Rule};
pub use game_view::{GameView, MenuProps, ModeEntry, PlaceRule, Shared};
pub use live_view::LiveView;
pub use pong::{Ladder, LadderEnding};
pub use sheet_view::{EditorProps, SheetView, TileProps};
pub use snake::{
    Chapters, CupBoardPicture, HeatBoard, JourneyEnding, JourneyMap, SheetPicture, SkinSwatch,
    SnakeThumbnail, cup_board_name, cup_board_place, describe_level, named_mixes,
};
