//! Who takes part in a match.

use strum::VariantArray;

use super::{Character, Strength};
use crate::engine::Seat;
use crate::route::{Named, Query, Reader};

pub const MOST_SNAKES: usize = 4;

/// From two to [`MOST_SNAKES`] snakes in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub players: usize,
    pub rivals: usize,
    pub opponent: Strength,
    /// Each rival moves in the way of its [`Character`].
    pub habits: bool,
}

impl Lineup {
    const USUAL: Self = Self { players: 1, rivals: 2, opponent: Strength::Normal, habits: false };

    /// What a menu first offers. A link has habits only if it asks for them.
    pub const OFFERED: Self = Self { habits: true, ..Self::USUAL };

    pub fn snakes(self) -> usize {
        self.players + self.rivals
    }

    /// `None` for a player's seat.
    pub fn character(self, seat: Seat) -> Option<Character> {
        (seat >= self.players).then(|| Character::VARIANTS[seat - 1])
    }

    /// The numbers of rivals that there can be beside this many players.
    pub fn rivals_beside(players: usize) -> std::ops::RangeInclusive<usize> {
        2_usize.saturating_sub(players)..=MOST_SNAKES - players
    }

    /// With as near to the same number of rivals as fits.
    #[must_use]
    pub fn with_players(self, players: usize) -> Self {
        let (fewest, most) = Self::rivals_beside(players).into_inner();
        Self { players, rivals: self.rivals.clamp(fewest, most), ..self }
    }

    pub(in crate::games::snake) fn read(link: &mut Reader) -> Self {
        let players = link.number("players", 1..=MOST_SNAKES as u64).unwrap_or(1) as usize;
        let (fewest, most) = Self::rivals_beside(players).into_inner();
        let usual = if players == 1 { Self::USUAL.rivals } else { 0 };
        let rivals = link.number("rivals", fewest as u64..=most as u64);
        Self {
            players,
            rivals: rivals.map_or(usual, |rivals| rivals as usize),
            opponent: link.choice("opponent").unwrap_or(Self::USUAL.opponent),
            habits: link.flag("habits"),
        }
    }

    pub(in crate::games::snake) fn write(self, query: Query) -> Query {
        query
            .with_number("players", Some(self.players))
            .with_number("rivals", Some(self.rivals))
            .with("opponent", self.opponent.name())
            .with_flag("habits", self.habits)
    }
}
