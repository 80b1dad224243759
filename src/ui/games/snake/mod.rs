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
use super::game_view::{BoardInfo, GameView, PuzzleInfo};
use super::{Description, ModeEntry, Rule};
use crate::editor::AnyDraft;
use crate::engine::{Game, Outcome, Place};
use crate::games::snake::journey::place_of;
use crate::games::snake::puzzle::built_in;
use crate::games::snake::{
    Board, Cell, Config, FreePlay, LevelSource, Mode, ModeState, Pace, Preset, PuzzleSource,
    SnakeGame,
};
use crate::round::Round;
use crate::sound::Groove;
use crate::storage::SaveIndex;
use crate::text::Text;
use crate::ui::components::Side;
use crate::ui::context::DisplayPrefs;
use crate::ui::games::PlaceRule;
use crate::view::snake::arena::{bout_result, latest_call, news};
use crate::view::snake::{puzzle_words, report};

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
        let (game, seats, text) = (&**round.game(), round.seats(), prefs.text());
        let (board, turned) = (game.board(), game.is_turned(prefs));
        let mut info = BoardInfo::new(round, board.width, board.height, text);
        info.has_hint_above = board::has_hint_above(game);
        info.goal = game.rules().goal;
        info.takes_near_goal = *game.mode() == ModeState::Free && !clock::is_timed(game, prefs);
        if game.countdown().is_none() {
            let head = game.bodies()[seats.viewer()].head();
            info.overlay_side = side_away_from(head, board, prefs.is_portrait, turned);
        }
        let call = latest_call(round, text);
        let surroundings = (game.is_turn_based() && game.puzzle().is_none())
            .then(|| report::describe(game, turned, text));
        let state = news(round, text).or(surroundings);
        let report = match &call {
            Some(call) => call.with_report(state),
            None => state,
        };
        info.report = report.unwrap_or_default().into();
        if let Some(arena) = game.arena() {
            // The cause of a loss says the rest.
            info.remark = call.filter(|call| call.names_two).map(|call| call.line);
            info.score_text = format!("{}–{}", game.score(), arena.wins_against()).into();
            if let Some((heading, winner)) = bout_result(round, text) {
                (info.heading, info.winner_class) = (heading, winner.map(arena::seat));
            }
        } else if let Some(goal @ 1..) = game.rules().goal {
            info.score_text = format!("{}/{goal}", round.score()).into();
        }
        if let (Mode::Level(source), Some(level)) = (&game.config().mode, game.level()) {
            let goal = briefing::goal(level, text);
            info.stage = game.config().stage().map(|stage| journey::stage_name(stage, text));
            let heading = match briefing::level_title(source, text) {
                Some(name) if info.stage.is_none() => format!("{name} — {goal}"),
                _ => goal,
            };
            info.has_meter = level.par.is_some();
            info.moves = Some(game.body().moves);
            info.briefing = Some((heading, briefing::twist_lines(level, text)));
        }
        if let (Mode::Puzzle(source), Some(state)) = (&game.config().mode, game.puzzle()) {
            let news = match round.advice() {
                Some(advice) => Some(puzzle_words::advice_line(advice, turned, text)),
                None => state.is_stuck().then(|| text.stuck.into()),
            };
            let around = puzzle_words::around_the_head(game, turned, text);
            info.report =
                news.as_ref().map_or(around.clone(), |news| format!("{news} {around}")).into();
            let line = news.unwrap_or_else(|| briefing::puzzle_line(source, &state.puzzle, text));
            info.puzzle =
                Some(PuzzleInfo { line: line.into(), has_crown: state.puzzle.crown.is_some() });
            info.stage =
                game.config().puzzle_number().map(|number| puzzles::corner_name(number, text));
            info.moves = Some(game.body().moves);
            if game.outcome() == Some(Outcome::Won) {
                info.heading = text.solved;
            }
        }
        if game.outcome().is_some() && clock::is_timed(game, prefs) {
            info.remark = clock::describe_splits(game.stopwatch(), text);
        }
        info
    }

    fn modes(occasion: Option<&Config>, text: &Text) -> Vec<ModeEntry<Config>> {
        menu::modes(occasion, text)
    }

    fn describe(config: &Config, saved: &SaveIndex, text: &Text) -> Description {
        menu::describe(config, saved, text)
    }

    fn rules(config: &Config, _: &SaveIndex, text: &Text) -> Vec<Rule> {
        briefing::rules(&config.mode, text)
    }

    fn copy_to_edit(config: &Config, text: &'static Text) -> Option<AnyDraft> {
        menu::copy_to_edit(config, text)
    }
}

/// Where a dialog must stand to leave `cell` in view, if not in the middle.
fn side_away_from(cell: Cell, board: &Board, is_portrait: bool, turned: bool) -> Option<Side> {
    let (x, y) = board.position(cell);
    let sixth_across = x * 6 / board.width;
    let sixth_down = y * 6 / board.height;
    if matches!(sixth_across, 0 | 5) && !is_portrait {
        return None;
    }
    let sixth_along_window = if is_portrait && !turned { sixth_down } else { sixth_across };
    Some(if sixth_along_window < 3 { Side::End } else { Side::Start })
}
