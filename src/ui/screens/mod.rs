//! One component for each screen.

mod challenge;
mod cup;
mod cups;
mod daily;
mod drafts;
mod editor;
mod game;
mod journey;
mod launch;
mod legend;
mod loading;
mod more;
mod puzzles;
mod records;
mod result;
mod round_view;
mod settings;
mod steering_keys;
mod title;
mod title_setup;
mod unfinished;
mod use_session_input;

pub use challenge::ChallengeScreen;
pub use cup::{CupResultScreen, CupScreen};
pub use cups::CupsScreen;
pub use daily::DailyScreen;
pub use drafts::DraftsScreen;
pub use editor::EditorScreen;
pub use game::GameScreen;
pub use journey::JourneyScreen;
pub use legend::LegendScreen;
pub use more::MoreScreen;
pub use puzzles::PuzzlesScreen;
pub use records::RecordsScreen;
pub use settings::SettingsScreen;
pub use unfinished::UnfinishedScreen;
