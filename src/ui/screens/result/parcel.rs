//! What a finished round is sent as: its challenge, its links, and the words that go with them.

use std::rc::Rc;

use super::aims::reply_to;
use crate::engine::{Options, PlayerName};
use crate::replay::{Challenge, Player};
use crate::round::{Pilot, Round};
use crate::text::{Text, fill};
use crate::ui::games::{BoardInfo, GameView, Shared};
use crate::view::challenge::{caption, race_in_brief};
use crate::view::daily::DailyResult;
use crate::view::links::{Links, SharedRound};

/// All that goes into a message but the sender, whose name may be asked for at the last moment.
pub struct Parcel<G: GameView> {
    pub round: Shared<Round<G>>,
    pub shared: Rc<SharedRound>,
    pub info: Rc<BoardInfo>,
    pub daily: Option<DailyResult>,
    pub title: String,
    pub text: &'static Text,
}

impl<G: GameView> Parcel<G> {
    /// It names the player only as the sender of their own round. A round of two players is shared as
    /// a plain replay.
    pub fn challenge(&self, player: &Player) -> Option<Challenge> {
        if self.round.setup().config.mode_info().has_several_players() {
            return None;
        }
        let fresh = |sender: Player| {
            reply_to(&self.round, sender.clone()).unwrap_or(Challenge::sent_by(sender))
        };
        Some(match self.round.pilot() {
            Pilot::Player => fresh(player.clone()),
            Pilot::Bot | Pilot::TakenOver => {
                fresh(Player { id: None, name: PlayerName::new(self.text.autopilot) })
            }
            Pilot::Replay => {
                let watched =
                    Challenge::clone(&self.round.replay().challenge.clone().unwrap_or_default());
                if self.is_own(player) {
                    Challenge { sender: player.clone(), ..watched }
                } else {
                    watched
                }
            }
        })
    }

    /// Whether the player has played the round, which they may now be watching.
    pub fn is_own(&self, player: &Player) -> bool {
        match self.round.pilot() {
            Pilot::Player => true,
            Pilot::Bot | Pilot::TakenOver => false,
            Pilot::Replay => self
                .round
                .replay()
                .challenge
                .as_ref()
                .is_some_and(|watched| watched.is_from(player)),
        }
    }

    pub fn links(&self, player: &Player) -> Links {
        match self.challenge(player) {
            Some(challenge) => self.shared.as_challenge(challenge),
            None => self.shared.as_replay(),
        }
    }

    pub fn caption(&self, player: &Player) -> String {
        let Self { round, info, text, .. } = self;
        match (self.challenge(player), &self.daily) {
            (Some(challenge), Some(daily)) => {
                let race = race_in_brief(&challenge, daily.standing, text).unwrap_or_default();
                format!("{}\n{race}", daily.caption(text)).trim_end().into()
            }
            (Some(challenge), _) => caption(&challenge, round.game().standing(), &self.title, text),
            (None, _) => fill(
                text.two_player_result,
                &[("result", &info.heading), ("score", &info.score_text), ("game", &self.title)],
            ),
        }
    }
}
