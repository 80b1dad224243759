//! A beam search for the route to the next food that is short and leaves the body compact.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fixedbitset::FixedBitSet;

use super::horizon::Horizon;
use super::streets::{Exit, Place, Streets};
use super::trail::Trail;
use crate::games::snake::Cell;

const BEAM_WIDTH: usize = 20;
/// More walks than this on one cell are too alike to be worth their place in the beam.
const WALKS_PER_CELL: usize = 2;
/// Costs are in hundredths of a move.
const MOVE: i32 = 100;
/// Looseness can still fall, so a walk is given up only this far behind the best route.
const MARGIN: i32 = 3 * MOVE;

/// A route so far.
#[derive(Clone)]
struct Walk {
    /// Of [`Place`]s.
    visited: FixedBitSet,
    /// Its last entry in the search's steps.
    last: usize,
    tip: Tip,
}

#[derive(Clone, Copy)]
struct Tip {
    head: Cell,
    earliest_meal: i32,
    /// The cost of the cells that it laid with nothing beside them.
    looseness: i32,
}

impl Walk {
    fn has_visited(&self, place: Place) -> bool {
        self.visited.contains(place)
    }
}

struct Search<'a> {
    streets: &'a Streets,
    trail: &'a Trail,
    horizon: Horizon,
    food: &'a [Cell],
    /// The first move on which a meal is thought possible.
    soonest: i32,
    /// Every cell that a walk has entered, with the entry before it.
    steps: Vec<(usize, Cell)>,
    /// The cost and the last step of the best route.
    best: Option<(i32, usize)>,
}

/// The cells to enter, the next one last. The body that results extends to a full cycle again.
pub fn plan(streets: &Streets, trail: &Trail, food: &[Cell]) -> Vec<Cell> {
    let horizon = Horizon::new(streets, trail, food);
    let soonest = horizon.meal(trail.head, 0);
    let mut search =
        Search { streets, trail, horizon, food, soonest, steps: vec![(0, trail.head)], best: None };
    let mut beam = vec![Walk {
        visited: FixedBitSet::with_capacity(streets.places),
        last: 0,
        tip: Tip { head: trail.head, earliest_meal: 0, looseness: 0 },
    }];
    let mut time = 0;
    while !beam.is_empty() {
        time += 1;
        beam = search.advance(&beam, time);
    }
    let Some((_, last)) = search.best else { return search.sure_route() };
    let steps = std::iter::successors(Some(last), |&step| Some(search.steps[step].0));
    steps.take_while(|&step| step != 0).map(|step| search.steps[step].1).collect()
}

impl Search<'_> {
    /// Extends every walk by move `time`, and keeps the most promising.
    fn advance(&mut self, beam: &[Walk], time: i32) -> Vec<Walk> {
        let mut tips = Vec::with_capacity(2 * beam.len());
        let mut ranking = BinaryHeap::new();
        for walk in beam {
            for exit in &self.streets.cells[walk.tip.head].exits {
                let Some(tip) = self.take(walk, exit, time) else { continue };
                let meal = self.horizon.meal(tip.head, time).max(tip.earliest_meal);
                let cost = meal * MOVE + tip.looseness;
                let lead = self.best.map_or(i32::MAX, |best| best.0 - cost);
                if !self.food.contains(&tip.head) {
                    if lead > -MARGIN {
                        ranking.push(Reverse((cost, meal, tips.len())));
                        tips.push((walk, tip));
                    }
                } else if tip.earliest_meal <= time && lead > 0 {
                    self.best = Some((cost, self.record(walk, tip)));
                }
            }
        }
        let mut next: Vec<Walk> = Vec::with_capacity(BEAM_WIDTH);
        while next.len() < BEAM_WIDTH
            && let Some(Reverse((_, _, index))) = ranking.pop()
        {
            let (walk, tip) = tips[index];
            if next.iter().filter(|other| other.tip.head == tip.head).count() < WALKS_PER_CELL {
                let mut visited = walk.visited.clone();
                visited.extend(self.streets.places_of(tip.head));
                next.push(Walk { visited, last: self.record(walk, tip), tip });
            }
        }
        next
    }

    fn record(&mut self, walk: &Walk, tip: Tip) -> usize {
        self.steps.push((walk.last, tip.head));
        self.steps.len() - 1
    }

    fn take(&self, walk: &Walk, exit: &Exit, time: i32) -> Option<Tip> {
        if walk.has_visited(exit.to) || self.trail.clears(exit.to) > time {
            return None;
        }
        let wait = match exit.entry {
            Some(entry) if walk.has_visited(entry.region) => {
                walk.has_visited(entry.partner).then_some(0)?
            }
            _ => self.trail.earliest_meal(exit),
        };
        Some(Tip {
            head: exit.to,
            earliest_meal: walk.tip.earliest_meal.max(wait),
            looseness: walk.tip.looseness + self.looseness(walk, exit.to, time),
        })
    }

    /// Nothing for a cell with one side against a wall or remembered body, and less for more sides.
    /// It counts for more as the board fills.
    fn looseness(&self, walk: &Walk, cell: Cell, time: i32) -> i32 {
        let trail = self.trail;
        let neighbours = &self.streets.cells[cell].neighbours;
        let support = |&near: &Cell| {
            let stays = trail.clears(near) - self.soonest.max(time);
            if walk.has_visited(near) {
                MOVE
            } else {
                (2 * MOVE * stays / trail.length).clamp(0, MOVE)
            }
        };
        let walls = (4 - neighbours.len() as i32) * MOVE;
        let body: i32 = neighbours.iter().filter(|&&near| near != walk.tip.head).map(support).sum();
        let weight = 40 + 140 * trail.length / self.streets.cells.len() as i32;
        (MOVE - walls - body) * weight / 100
    }

    /// For when every walk was a dead end: a route that treats the tail as fixed. The body then
    /// extends to a cycle after every move, so there is always a safe exit, and the food is met
    /// before the free cells run out.
    fn sure_route(&self) -> Vec<Cell> {
        let mut trail = self.trail.clone();
        let mut route = Vec::new();
        while !self.food.contains(&trail.head) {
            let exits =
                self.streets.cells[trail.head].exits.iter().filter(|exit| trail.is_safe(exit));
            let Some(exit) =
                exits.min_by_key(|exit| self.horizon.meal(exit.to, route.len() as i32 + 1))
            else {
                break;
            };
            route.push(exit.to);
            trail.grow(self.streets, exit.to);
        }
        route.reverse();
        route
    }
}
