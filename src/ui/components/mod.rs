//! The parts that screens are built from. None of them knows which game it serves.

mod announcer;
mod button;
mod choices;
mod confirm;
mod deferred;
mod direction_pad;
mod file_picker;
mod game_board;
mod icon;
mod info;
mod menu_layout;
mod notice_bar;
mod page_layout;
mod playback_bar;
mod record_row;
mod score;
mod sparks;
mod toolbar;
mod wordmark;

pub use announcer::Announcer;
pub use button::{Button, ButtonRow};
pub use choices::{ChoiceButtons, ChoiceField, Choices};
pub use confirm::Confirm;
pub use deferred::{Deferred, Splash};
pub use file_picker::FilePicker;
pub use game_board::GameBoard;
pub use info::{GameOver, Info, LoadingDialog, Paused, Side};
pub use menu_layout::{Field, MenuLayout};
pub use notice_bar::NoticeBar;
pub use page_layout::PageLayout;
pub use playback_bar::PlaybackBar;
pub use record_row::{RecordRow, StoredReplayButton};
pub use score::Score;
pub use sparks::Sparks;
pub use toolbar::Toolbar;
pub use wordmark::Wordmark;
