//! The stars or the medal of a finished round, and what the next needs.

use yew::prelude::*;

use crate::engine::TOP_RANK;
use crate::replay::RankedScore;
use crate::round::Targets;
use crate::text::{Text, fill};
use crate::ui::components::awards::{medal, stars};
use crate::ui::labels::{medal_name, target_text};

/// How a result stands against its targets.
#[derive(Clone, Copy, PartialEq)]
pub struct Rating {
    targets: Targets,
    rank: u32,
    is_medal: bool,
}

impl Rating {
    pub fn in_stars(targets: Targets, result: RankedScore) -> Self {
        Self { targets, rank: targets.rank(result), is_medal: false }
    }

    pub fn in_medals(targets: Targets, result: RankedScore) -> Self {
        Self { is_medal: true, ..Self::in_stars(targets, result) }
    }

    pub fn stars(self) -> Option<u32> {
        (!self.is_medal).then_some(self.rank)
    }

    /// `None` for a medal that was not won.
    pub fn words(self, text: &Text) -> Option<String> {
        match self.rank {
            0 => None,
            rank if self.is_medal => Some(medal_name(rank, text).into()),
            rank => Some(fill(text.star_count, &[("count", &rank)])),
        }
    }

    pub fn next_target(self, text: &Text) -> Option<String> {
        let rank = Some(self.rank + 1).filter(|&rank| rank <= TOP_RANK)?;
        let prize = if self.is_medal { medal_name(rank, text) } else { text.next_star };
        let target = target_text(self.targets, rank, text);
        Some(fill(text.prize_needs, &[("prize", &prize), ("target", &target)]))
    }

    pub fn picture(self, text: &Text) -> Html {
        html! {
            if self.rank > 0 {
                <p class="rating">
                    if self.is_medal {
                        { medal(self.rank, text) }
                        <b aria-hidden="true">{ medal_name(self.rank, text) }</b>
                    } else {
                        { stars(self.rank, text) }
                    }
                </p>
            }
        }
    }
}
