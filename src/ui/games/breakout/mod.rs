//! Breakout on the page.

mod board;
mod bricks;
mod campaign_menu;
mod editing;
mod hud;
mod legend;
mod level_board;
mod level_grid;
mod menu;
mod multiplier;
mod pickups;
mod run;
mod still;
mod tally;
mod thumbnail;

use std::rc::Rc;

pub use legend::Legend;
pub use run::{PerkList, PerkNews};
pub use thumbnail::BreakoutThumbnail;

use super::{BoardInfo, Description, GameView, ModeEntry};
use crate::editor::{AnyDraft, Draft};
use crate::engine::{Game, Place};
use crate::games::breakout::levels::LevelSet;
use crate::games::breakout::{Breakout, Campaign, Config, Mode, Play};
use crate::round::Round;
use crate::sound::Groove;
use crate::storage::SaveIndex;
use crate::text::{Text, fill};
use crate::ui::context::DisplayPrefs;
use crate::ui::games::PlaceRule;
use crate::view::labels::level_name;

/// The campaign goes through the Journey's places.
const LEVELS_PER_PLACE: usize = 4;

impl GameView for Breakout {
    type Board = board::BreakoutBoard;

    type Scenery = board::BreakoutScenery;
    type Still = still::BreakoutStill;
    type TitleRows = menu::BreakoutTitleRows;
    type OptionRows = menu::BreakoutOptionRows;

    fn scenery_config() -> Config {
        Config { slow: true, ..Campaign::of(LevelSet::built_in()).starting_at(1).into() }
    }

    fn place(config: &Config, level: Option<usize>) -> PlaceRule {
        match &config.mode {
            Mode::Classic => PlaceRule::Usual(Place::Neon),
            Mode::Campaign(campaign) => {
                let world = level.unwrap_or(campaign.first_level) / LEVELS_PER_PLACE;
                PlaceRule::Fixed(Place::WORLDS[world % Place::WORLDS.len()])
            }
            Mode::Run(_) => PlaceRule::Fixed(run::PLACES[level.unwrap_or(0)]),
        }
    }

    fn groove(&self) -> Groove {
        let (speed, heat) = match &self.play {
            // Classic has no multiplier, and builds up with its score.
            Play::Levels(play) if play.campaign.is_none() => (play.speed(), self.score() / 50),
            Play::Levels(play) => (play.speed(), play.multiplier),
            Play::Run(run) => (run.speed(), run.multiplier),
        };
        Groove::of_ball(speed, heat, [2, 4, 7])
    }

    fn board_info(round: &Round<Self>, prefs: DisplayPrefs) -> BoardInfo {
        let (game, text) = (round.game(), prefs.text());
        let court = game.court();
        let mut info = BoardInfo::new(round, court.x as usize, court.y as usize, text);
        info.is_slow = game.is_slow;
        match &game.play {
            Play::Levels(play) if play.shows_tally() => {
                info.report = tally::report(play.tally, text).into()
            }
            Play::Levels(play) if play.campaign.is_some() => {
                info.report = fill(
                    text.campaign_report,
                    &[("level", &(play.level + 1)), ("lives", &play.lives)],
                )
                .into();
            }
            Play::Levels(_) => {}
            Play::Run(play) => run::add_info(&mut info, round, play, text),
        }
        info
    }

    fn modes(_: Option<&Config>, text: &Text) -> Vec<ModeEntry<Config>> {
        menu::modes(text)
    }

    fn describe(config: &Config, saved: &SaveIndex, text: &Text) -> Description {
        menu::describe(config, saved, text)
    }

    fn copy_to_edit(config: &Config, text: &'static Text) -> Option<AnyDraft> {
        let campaign = config.campaign()?;
        let mut draft = Draft::of_breakout(campaign);
        if campaign.set.is_built_in() {
            draft.name = level_name(&campaign.set, campaign.first_level, text);
        }
        Some(AnyDraft::Breakout(Rc::new(draft)))
    }
}
