//! A lobby as its host tells it to every device.

use serde::{Deserialize, Serialize};

use super::{DeviceId, LiveGame};
use crate::engine::{Options, PlayerName, Seat, Seed};
use crate::round::Setup;
use crate::route::Query;

/// What a member is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    InLobby,
    Playing,
    AtResult,
    WantsRematch,
    /// The tab is hidden, or the device is silent.
    Away,
}

impl Presence {
    pub fn can_begin(self) -> bool {
        !matches!(self, Self::Playing | Self::Away)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub device: DeviceId,
    pub name: PlayerName,
    /// Milliseconds to the host and back.
    pub delay: u16,
    pub presence: Presence,
}

/// How a rematch stands.
#[derive(Debug, PartialEq)]
pub enum Rematch {
    /// These devices have not asked for it.
    Awaits(Vec<DeviceId>),
    Agreed,
    /// A player has gone to the lobby, or too few are left. The host's Start begins the next match.
    Off,
}

/// All that a device needs in order to begin a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    /// Counts the lobby's matches from 1.
    pub number: u32,
    pub seed: Seed,
    pub options: Query,
    /// In the order of their seats.
    pub players: Vec<(DeviceId, PlayerName)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// The host is first.
    pub members: Vec<Member>,
    pub options: Query,
    /// The latest match.
    pub fixture: Option<Fixture>,
}

impl Lobby {
    pub fn has(&self, device: DeviceId) -> bool {
        self.members.iter().any(|member| member.device == device)
    }

    /// Those who would play if a match began now.
    pub fn ready(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.presence.can_begin())
    }

    pub fn has_match_under_way(&self) -> bool {
        self.members.iter().any(|member| member.presence == Presence::Playing)
    }

    pub fn can_start(&self) -> bool {
        self.ready().count() >= 2 && !self.has_match_under_way()
    }

    /// A newcomer who waits in the lobby has no say, and plays in it.
    pub fn rematch(&self) -> Rematch {
        let has_played = |member: &&Member| {
            self.fixture.as_ref().is_some_and(|last| last.seat_of(member.device).is_some())
        };
        let players = Vec::from_iter(self.members.iter().filter(has_played));
        if players.len() < 2 || players.iter().any(|member| member.presence == Presence::InLobby) {
            return Rematch::Off;
        }
        let awaited = players.iter().filter(|member| member.presence != Presence::WantsRematch);
        let awaited = Vec::from_iter(awaited.map(|member| member.device));
        if awaited.is_empty() { Rematch::Agreed } else { Rematch::Awaits(awaited) }
    }

    /// The options of the next match. `None` if the lobby is not one of this game.
    pub fn config<G: LiveGame>(&self) -> Option<G::Config> {
        config_for::<G>(&self.options, self.members.len().max(2))
    }
}

/// `None` unless this many can play these options live.
pub fn config_for<G: LiveGame>(options: &Query, players: usize) -> Option<G::Config> {
    let (setup, error) = Setup::<G>::read(options);
    if error.is_none() && (2..=G::MOST_PLAYERS).contains(&players) {
        G::with_players(&setup.config, players)
    } else {
        None
    }
}

impl Fixture {
    pub fn seat_of(&self, device: DeviceId) -> Option<Seat> {
        self.players.iter().position(|player| player.0 == device)
    }

    /// `None` unless the options are those of a live match, spelled as this release spells them.
    pub fn config<G: LiveGame>(&self) -> Option<G::Config> {
        config_for::<G>(&self.options, self.players.len())
            .filter(|config| config.query() == self.options)
    }
}
