//! The perks that a run holds.

use super::{Family, Held, PICKS_FOR_KINSHIP, Perk, PerkHooks, Perks};
use crate::games::breakout::run::goals::Mark;
use crate::games::breakout::run::state::Run;

impl Run {
    pub fn held(&self, perk: Perk) -> Option<Held> {
        self.build.iter().copied().find(|held| held.perk == perk)
    }

    pub fn picks_in(&self, family: Family) -> usize {
        self.build
            .iter()
            .filter(|held| held.perk.card().family == family)
            .map(|held| held.picks)
            .sum()
    }

    /// The perks whose feats it has done.
    pub fn earned_perks(&self) -> Perks {
        Perks::all()
            .iter()
            .filter(|perk| perk.card().goal.is_some_and(|goal| self.marks.meet(goal)))
            .collect()
    }

    /// Adds the perk, or a level to it.
    pub fn take(&mut self, perk: Perk) {
        match self.build.iter_mut().find(|held| held.perk == perk) {
            Some(held) => held.picks += 1,
            None => {
                self.build.push(Held { perk, picks: 1, level: 0, number: 0, count: 0, firings: 0 })
            }
        }
        let family = perk.card().family;
        let has_kinship = self.picks_in(family) >= PICKS_FOR_KINSHIP;
        for held in self.build.iter_mut().filter(|held| held.perk.card().family == family) {
            held.level = held.picks + usize::from(has_kinship);
            held.number = held.perk.card().numbers[held.level - 1];
            self.marks.raise(Mark::PerkLevel, held.level as u32);
        }
    }

    pub(in crate::games::breakout::run) fn each_perk(
        &mut self,
        call: impl Fn(&dyn PerkHooks, &mut Self, Held),
    ) {
        for place in 0..self.build.len() {
            let held = self.build[place];
            call(held.perk.hooks(), self, held);
        }
    }

    /// Shows that the perk has done something.
    pub(super) fn fire(&mut self, held: Held) {
        self.held_mut(held).firings += 1;
    }

    /// Counts one for the perk. Each time that this reaches its number, it fires and this is true.
    pub(super) fn counts_up(&mut self, held: Held) -> bool {
        let is_due = held.count + 1 >= held.number;
        self.held_mut(held).count = if is_due { 0 } else { held.count + 1 };
        if is_due {
            self.fire(held);
        }
        is_due
    }

    pub(super) fn held_mut(&mut self, Held { perk, .. }: Held) -> &mut Held {
        self.build.iter_mut().find(|held| held.perk == perk).expect("only a held perk acts")
    }
}
