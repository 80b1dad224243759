//! Pong on the page.

mod board;
mod menu;
mod still;

use super::game_view::{BoardInfo, GameView};
use super::{Description, ModeEntry};
use crate::engine::{Game, Outcome, Place, Playable, Strength};
use crate::games::pong::{COURT, Config, Mode, Pong};
use crate::round::Round;
use crate::sound::Groove;
use crate::storage::SaveIndex;
use crate::text::Text;
use crate::ui::context::DisplayPrefs;
use crate::ui::games::PlaceRule;

impl GameView for Pong {
    type Board = board::PongBoard;

    type Scenery = board::PongScenery;
    type Still = still::PongStill;
    type TitleRows = menu::PongTitleRows;
    type OptionRows = menu::PongOptionRows;

    fn scenery_config() -> Config {
        Config { mode: Mode::Match(Strength::Hard), slow: true }
    }

    fn place(config: &Config, _: Option<usize>) -> PlaceRule {
        PlaceRule::Usual(match config.mode {
            Mode::Match(_) => Place::Meadow,
            Mode::Classic | Mode::Versus => Place::Neon,
        })
    }

    fn groove(&self) -> Groove {
        Groove::of_ball(self.speed, self.rally, [2, 6, 12])
    }

    fn board_info(round: &Round<Self>, prefs: DisplayPrefs) -> BoardInfo {
        let (pong, text) = (&**round.game(), prefs.text());

        let mut info = BoardInfo::new(round, COURT.x as usize, COURT.y as usize, text);
        info.is_slow = pong.config.slow;
        info.heading = match (pong.seating().players, pong.outcome()) {
            (2, Some(Outcome::Won)) => text.bottom_wins,
            (2, _) => text.top_wins,
            (_, Some(Outcome::Won)) => text.computer_loses,
            (_, _) => text.you_lose,
        };
        if pong.seating().players == 2 {
            info.winner_class = pong
                .outcome()
                .map(|outcome| if outcome == Outcome::Won { "bottom" } else { "top" }.into());
        }
        if pong.points_to_win() > 1 {
            let [bottom, top] = pong.points;
            info.score_text = format!("{bottom}–{top}").into();
        }
        info
    }

    fn modes(_: Option<&Config>, text: &Text) -> Vec<ModeEntry<Config>> {
        menu::modes(text)
    }

    fn describe(config: &Config, saved: &SaveIndex, text: &Text) -> Description {
        menu::describe(config, saved, text)
    }
}
