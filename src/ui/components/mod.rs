//! The parts that screens are built from. What belongs to one game is in `ui/games/`.

mod announcer;
mod awards;
mod button;
mod calendar;
mod choices;
mod confirm;
mod direction_pad;
mod edit_copy;
mod effects;
mod file_picker;
mod game_board;
mod icon;
mod info;
mod level_tile;
mod menu_layout;
mod mode_card;
mod name_input;
mod notice_bar;
mod opponent_field;
mod page_layout;
mod playback_bar;
mod race_bar;
mod record_row;
mod score;
mod stepper;
mod toolbar;
mod wordmark;

pub use announcer::Announcer;
pub use awards::{medal, stars};
pub use button::{Button, ButtonRow, KeyCap};
pub use calendar::Calendar;
pub use choices::{ChoiceField, Choices, named};
pub use confirm::Confirm;
pub use edit_copy::EditCopyButton;
pub use effects::Effects;
pub use file_picker::FilePicker;
pub use game_board::GameBoard;
pub use icon::{Icon, IconKind};
pub use info::{
    Dialog, Epilogue, GameOver, Info, LoadingDialog, Paused, Rating, ResultWords, Side, Verdict,
};
pub use level_tile::LevelTile;
pub use menu_layout::{Field, MenuLayout};
pub use mode_card::{ModeCard, Picture};
pub use name_input::NameInput;
pub use notice_bar::NoticeBar;
pub use opponent_field::OpponentField;
pub use page_layout::PageLayout;
pub use playback_bar::PlaybackBar;
pub use race_bar::RaceBar;
pub use record_row::{RecordRow, StoredReplayButton};
pub use score::{Figure, Score};
pub use stepper::Stepper;
pub use toolbar::Toolbar;
pub use wordmark::Wordmark;
