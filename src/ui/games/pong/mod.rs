//! Pong on the page.

mod board;
mod calls;
mod ending;
mod face;
mod features;
mod ladder;
mod live;
mod menu;
mod sprites;
mod still;

use yew::html;

pub use self::ending::LadderEnding;
use self::face::Tip;
pub use self::ladder::Ladder;

use super::{BoardInfo, Description, GameView, ModeEntry, Rule};
use crate::engine::{Game, Options, Outcome, Place, Playable};
use crate::games::pong::{Config, Mode, Pong, Strength};
use crate::round::Round;
use crate::sound::Groove;
use crate::storage::SaveIndex;
use crate::text::Text;
use crate::ui::components::{IconKind, StageName};
use crate::ui::context::DisplayPrefs;
use crate::ui::games::PlaceRule;
use crate::view::pong::{opponent, report};

impl GameView for Pong {
    type Board = board::PongBoard;

    type Scenery = board::PongScenery;
    type Still = still::PongStill;
    type TitleRows = menu::PongTitleRows;
    type OptionRows = menu::PongOptionRows;

    fn scenery_config() -> Config {
        Config { mode: Mode::Match { opponent: Strength::Hard, smash: false }, slow: true }
    }

    fn place(config: &Config, _: Option<usize>) -> PlaceRule {
        match config.mode {
            Mode::Match { .. } => PlaceRule::Usual(Place::Meadow),
            Mode::Ladder(rung) => PlaceRule::Fixed(rung.unwrap_or_default().place()),
            Mode::Classic | Mode::Versus { .. } => PlaceRule::Usual(Place::Neon),
        }
    }

    fn groove(&self) -> Groove {
        Groove::of_ball(self.rally_speed(), self.rally, [2, 6, 12])
    }

    fn board_info(round: &Round<Self>, prefs: DisplayPrefs) -> BoardInfo {
        let (pong, text) = (&**round.game(), prefs.text());

        let court = pong.tuning.court_size;
        let mut info = BoardInfo::new(round, court.x as usize, court.y as usize, text);
        info.report = report(pong, text).into();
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
        if let Some(rung) = pong.config.rung() {
            let words = opponent(rung, text);
            info.stage =
                Some(StageName { name: words.name, number: rung.number(), world: text.ladder });
            info.briefing = Some((words.habit.into(), words.court.into()));
            info.heading =
                if pong.outcome() == Some(Outcome::Won) { words.beaten } else { words.wins };
            if pong.outcome() == Some(Outcome::Lost) {
                info.recap = html! { <Tip {rung} /> };
            }
        }
        if pong.tuning.points_to_win > 1 {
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

    fn rules(config: &Config, saved: &SaveIndex, text: &Text) -> Vec<Rule> {
        let Some(words) = config.rung().map(|rung| opponent(rung, text)) else {
            return Rule::of_description(
                Self::describe(config, saved, text),
                config.mode_info().measure,
                text,
            );
        };
        let rule = |icon, line: &str| Rule { icon, name: line.into(), line: line.into() };
        vec![rule(IconKind::Watch, words.habit), rule(IconKind::Legend, words.court)]
    }
}
