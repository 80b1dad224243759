//! Snake on the page.

mod advice;
mod arena;
mod board;
mod box_cell;
mod briefing;
mod chapters;
mod clock;
mod creature;
mod cup_board;
mod describe;
mod editing;
mod ending;
mod ends;
mod fixture_art;
mod fixtures;
mod glides;
mod grid;
mod ground;
mod heat;
mod hint;
mod info;
mod item_art;
mod items;
mod journey;
mod lantern;
mod live;
mod made;
mod map;
mod menu;
mod moves_bar;
mod options;
mod pips;
mod presets;
mod puzzle_signs;
mod puzzles;
mod rivals;
mod rule_fields;
mod scene;
mod skins;
mod sprite;
mod steering_hint;
mod still;
mod thumbnail;
mod twists;
mod world_card;

pub use self::briefing::describe_level;
pub use self::chapters::Chapters;
pub use self::cup_board::{CupBoardPicture, cup_board_name, cup_board_place};
pub use self::editing::SheetPicture;
pub use self::ending::JourneyEnding;
pub use self::heat::HeatBoard;
pub use self::map::JourneyMap;
pub use self::presets::named_mixes;
pub use self::skins::SkinSwatch;
pub use self::thumbnail::SnakeThumbnail;
use super::{BoardInfo, Description, GameView, ModeEntry, Rule};
use crate::editor::AnyDraft;
use crate::engine::{Game, Place};
use crate::games::snake::journey::place_of;
use crate::games::snake::puzzle::built_in;
use crate::games::snake::{
    Config, FreePlay, LevelSource, Mode, Pace, Preset, PuzzleSource, SnakeGame,
};
use crate::round::Round;
use crate::sound::Groove;
use crate::storage::SaveIndex;
use crate::text::Text;
use crate::ui::context::DisplayPrefs;
use crate::ui::games::PlaceRule;

impl GameView for SnakeGame {
    type Board = board::SnakeBoard;

    type Scenery = board::SnakeScenery;
    type Still = still::SnakeStill;
    type TitleRows = menu::SnakeTitleRows;
    type OptionRows = options::SnakeOptionRows;

    fn scenery_config() -> Config {
        let long = FreePlay { length: Some(70), ..FreePlay::new(Preset::Wrap) };
        Config { mode: Mode::Free(long), pace: Pace::Steady }
    }

    fn is_turned(&self, prefs: DisplayPrefs) -> bool {
        prefs.is_portrait && self.board().width > self.board().height
    }

    fn place(config: &Config, _: Option<usize>) -> PlaceRule {
        match config.mode {
            Mode::Free(FreePlay { preset: Preset::Classic, .. }) => PlaceRule::Usual(Place::Meadow),
            Mode::Free(_)
            | Mode::Arena { .. }
            | Mode::Level(LevelSource::Made(..))
            | Mode::Puzzle(PuzzleSource::Made(..)) => PlaceRule::Usual(Place::Neon),
            Mode::Level(LevelSource::Journey(stage)) => {
                PlaceRule::Fixed(place_of(stage.unwrap_or(0)))
            }
            Mode::Puzzle(PuzzleSource::BuiltIn(number)) => {
                PlaceRule::Fixed(built_in::place_of(number.unwrap_or(0)))
            }
            Mode::Level(LevelSource::Daily(day)) => {
                PlaceRule::Fixed(Place::of_day(day.unwrap_or(0)))
            }
            Mode::Level(LevelSource::Generated(number)) => PlaceRule::Fixed(Place::of_day(number)),
        }
    }

    fn groove(&self) -> Groove {
        Groove::of_moves(self.period(), self.body().length() as u32, [6, 12, 22])
    }

    fn board_info(round: &Round<Self>, prefs: DisplayPrefs) -> BoardInfo {
        info::board_info(round, prefs)
    }

    fn modes(occasion: Option<&Config>, text: &Text) -> Vec<ModeEntry<Config>> {
        menu::modes(occasion, text)
    }

    fn describe(config: &Config, saved: &SaveIndex, text: &Text) -> Description {
        describe::describe(config, saved, text)
    }

    fn rules(config: &Config, _: &SaveIndex, text: &Text) -> Vec<Rule> {
        briefing::rules(&config.mode, text)
    }

    fn copy_to_edit(config: &Config, text: &'static Text) -> Option<AnyDraft> {
        menu::copy_to_edit(config, text)
    }
}
