//! Snake on the page.

mod arena;
mod board;
mod box_cell;
mod briefing;
mod clock;
mod creature;
mod glides;
mod grid;
mod items;
mod journey;
mod menu;
mod options;
mod placement;
mod presets;
mod report;
mod skins;
mod thumbnail;
mod twists;

use std::rc::Rc;

use yew::prelude::*;

use self::journey::JourneyLinks;
pub use self::journey::{JourneyMap, star_tally};
use self::presets::Presets;
use self::twists::TwistSwitches;
use super::game_view::{BoardInfo, GameView, Menu};
use crate::engine::Game;
use crate::games::snake::{Config, Mode, Snake, daily};
use crate::platform::clock::{date, today};
use crate::round::{StepTimes, Targets};
use crate::route::Query;
use crate::storage::SaveIndex;
use crate::text::Text;
use crate::ui::components::{Epilogue, Side};
use crate::ui::context::{DisplayPrefs, Notice};

impl GameView for Snake {
    type Board = board::SnakeBoard;

    const SCENERY_OPTIONS: &str = "mode=wrap&pace=steady&length=70";

    fn scenery(self: &Rc<Self>, _: Option<StepTimes>) -> Html {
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
            let name = match self.config().stage {
                Some(stage) => journey::stage_title(stage, text),
                None => date(self.config().day.unwrap_or(0)),
            };
            let heading = format!("{name} — {}", briefing::goal(level, text));
            info.briefing = Some((heading, briefing::twist_lines(level, text)));
            info.star_targets = Some(Targets::Moves(level.star_limits()));
        }
        if self.outcome().is_some() && clock::is_timed(self, prefs) {
            info.remark = clock::describe_splits(self.clock(), text);
        }
        info
    }

    fn menu(config: &Config, text: &'static Text) -> Menu {
        menu::menu(*config, text)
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

    fn title_extras(&config: &Config, on_choose: &Callback<Query>) -> Option<Html> {
        if config.mode == Mode::Journey {
            return Some(html! { <JourneyLinks {config} {on_choose} /> });
        }
        config.is_mix().then(|| {
            html! {
                <>
                    <Presets {config} {on_choose} />
                    <TwistSwitches {config} {on_choose} />
                </>
            }
        })
    }

    fn options_extras(&config: &Config, on_choose: &Callback<Query>) -> Option<Html> {
        config.is_mix().then(|| html! { <TwistSwitches {config} {on_choose} /> })
    }
}

/// A day's level in words, and as a picture.
pub fn daily_preview(day: u32, text: &Text) -> (String, Html) {
    let level = daily::level(day);
    let twists = briefing::twist_names(&level, text).join(" · ");
    (format!("{twists} · {}", briefing::goal(&level, text)), thumbnail::thumbnail(&level))
}

/// Where a panel must stand to leave the head in view, if not in the middle.
fn side_away_from_head(snake: &Snake, is_portrait: bool, turned: bool) -> Option<Side> {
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
