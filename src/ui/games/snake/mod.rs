//! Snake on the page.

mod arena;
mod board;
mod box_cell;
mod briefing;
mod clock;
mod creature;
mod editing;
mod glides;
mod grid;
mod items;
mod journey;
mod made;
mod menu;
mod options;
mod presets;
mod report;
mod skins;
mod sprite;
mod thumbnail;
mod twists;

use std::rc::Rc;

use yew::prelude::*;

pub use self::editing::SNAKE_EDITING;
use self::journey::JourneyLinks;
pub use self::journey::{JourneyMap, star_tally};
use self::made::MadeLevelCard;
use self::presets::Presets;
use self::twists::TwistSwitches;
use super::game_view::{BoardInfo, GameView, Menu};
use crate::editor::Draft;
use crate::engine::{Game, Options};
use crate::games::snake::{Config, Mode, SnakeGame, daily};
use crate::platform::clock::today;
use crate::round::Targets;
use crate::route::Query;
use crate::storage::SaveIndex;
use crate::text::Text;
use crate::ui::components::{Epilogue, Side};
use crate::ui::context::{DisplayPrefs, Notice};

impl GameView for SnakeGame {
    type Board = board::SnakeBoard;

    const SCENERY_OPTIONS: &str = "mode=wrap&pace=steady&length=70";

    fn scenery(self: &Rc<Self>, _: Option<f64>) -> Html {
        board::scenery(self)
    }

    fn board_info(&self, prefs: DisplayPrefs) -> BoardInfo {
        let text = prefs.text();
        let board = self.board();
        let mut info = BoardInfo::new(self, board.width, board.height, text);
        info.turned = prefs.is_portrait && board.width > board.height;
        if self.countdown().is_none() {
            info.overlay_side = side_away_from_head(self, prefs.is_portrait, info.turned);
        }
        if let Some(news) = arena::news(self, text) {
            info.report = news.into();
        } else if self.is_turn_based() {
            info.report = report::describe(self, info.turned, text).into();
        }
        if let Some(arena) = self.arena() {
            info.score_text = format!("{}–{}", self.score(), arena.wins_against()).into();
            info.verdict = arena::bout_result(arena, text).unwrap_or(info.verdict);
        } else if let Some(goal) = self.config().rules.goal {
            info.score_text = format!("{}/{goal}", self.score()).into();
        }
        if let Some(level) = self.level() {
            let name = briefing::level_title(self.config(), text).unwrap_or_default();
            let heading = format!("{name} — {}", briefing::goal(level, text));
            info.briefing = Some((heading, briefing::twist_lines(level, text)));
            info.star_targets = level.par.map(|_| Targets::Moves(level.star_limits()));
        }
        if self.outcome().is_some() && clock::is_timed(self, prefs) {
            info.remark = clock::describe_splits(self.stopwatch(), text);
        }
        info
    }

    fn menu(config: &Config, text: &'static Text) -> Menu {
        menu::menu(config, text)
    }

    fn personalise(config: &mut Config, saved: &SaveIndex, _: &Text) -> Result<(), Notice> {
        match config.mode {
            Mode::Journey => config.stage = config.stage.or(Some(saved.profile.furthest_stage())),
            Mode::Daily => config.day = config.day.or(Some(today())),
            _ => {}
        }
        Ok(())
    }

    fn epilogue(&self, saved: &SaveIndex, text: &Text) -> Epilogue {
        journey::epilogue(self, &saved.profile, text)
    }

    fn progress(config: &Config, saved: &SaveIndex, text: &Text) -> Option<AttrValue> {
        if config.mode == Mode::Journey {
            return Some(star_tally(&saved.profile).into());
        }
        config.rules.lineup.filter(|lineup| lineup.players == 2).map(|_| text.two_players.into())
    }

    fn title_extras(config: &Config, on_choose: &Callback<Query>) -> Option<Html> {
        match config.mode {
            Mode::Journey => Some(html! { <JourneyLinks config={config.clone()} {on_choose} /> }),
            Mode::Made => Some(html! { <MadeLevelCard config={config.clone()} /> }),
            _ => config.is_mix().then(|| {
                html! {
                    <>
                        <Presets config={config.clone()} {on_choose} />
                        { mix_switches(config, on_choose) }
                    </>
                }
            }),
        }
    }

    fn options_extras(config: &Config, on_choose: &Callback<Query>) -> Option<Html> {
        config.is_mix().then(|| mix_switches(config, on_choose))
    }

    fn copy_to_edit(config: &Config, text: &'static Text) -> Option<Draft> {
        if !config.mode.has_level() && config.rules.maze.is_none() {
            return None;
        }
        let mut draft = Draft::of_snake(config);
        if config.made.is_none() {
            draft.name = briefing::level_title(config, text).unwrap_or(text.maze.into());
        }
        Some(draft)
    }
}

fn mix_switches(config: &Config, on_choose: &Callback<Query>) -> Html {
    let (config, rules) = (config.clone(), config.rules);
    let on_change = on_choose.reform(move |rules| config.mixed(rules).query());
    html! { <TwistSwitches {rules} {on_change} /> }
}

/// A day's level in words, and as a picture.
pub fn daily_preview(day: u32, text: &Text) -> (String, Html) {
    let level = daily::level(day);
    let twists = briefing::twist_names(&level, text).join(" · ");
    (format!("{twists} · {}", briefing::goal(&level, text)), thumbnail::thumbnail(&level))
}

/// Where a panel must stand to leave the head in view, if not in the middle.
fn side_away_from_head(snake: &SnakeGame, is_portrait: bool, turned: bool) -> Option<Side> {
    let board = snake.board();
    let (x, y) = board.position(snake.body().head());
    let sixth_across = x * 6 / board.width;
    let sixth_down = y * 6 / board.height;
    if matches!(sixth_across, 0 | 5) && !is_portrait {
        return None;
    }
    let sixth_along_window = if is_portrait && !turned { sixth_down } else { sixth_across };
    Some(if sixth_along_window < 3 { Side::End } else { Side::Start })
}
