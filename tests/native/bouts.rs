//! Bouts in the arena, and a reference rival to measure the real ones against.

use tricade::engine::{Direction, Game};
use tricade::games::snake::{BoutPhase, SnakeGame, Strength, Turns, rival};

use crate::support::game;

/// Takes the shortest way to the nearest food, but avoids any move after which flood fill finds less
/// room than its length. It heeds the closing walls. It shares no code with the rivals.
pub fn reference(world: &SnakeGame, index: usize) -> Option<Direction> {
    let (board, body) = (world.board(), &world.bodies()[index]);
    let is_closing = |cell| world.arena().unwrap().is_closing(board, cell);
    let is_open: Vec<_> =
        (0..board.area()).map(|cell| !world.is_deadly(cell) && !is_closing(cell)).collect();
    let steps = body.ways().into_iter().filter_map(|way| Some((way, world.safe_step(body, way)?)));
    let best = steps.min_by_key(|&(_, step)| {
        let moves_to = board.flood(step, |cell, _| is_open[cell]);
        let room = moves_to.iter().flatten().count();
        let to_food = world.prizes().into_iter().filter_map(|food| moves_to[food]).min();
        (body.length().saturating_sub(room), is_closing(step), to_food.unwrap_or(usize::MAX))
    });
    best.map(|(way, _)| way)
}

/// The winner of a match's bout number `bout`, or `None` for a draw.
fn winner(
    mut world: SnakeGame,
    bout: u32,
    turn: impl Fn(&SnakeGame, usize) -> Option<Direction>,
) -> Option<usize> {
    loop {
        let arena = *world.arena().unwrap();
        match arena.phase {
            BoutPhase::Decided { winner } if arena.bout == bout => return winner,
            _ if arena.bout == bout => step(&mut world, &turn),
            // With no turns, an earlier bout is soon over.
            _ => step(&mut world, |_, _| None),
        }
    }
}

/// The shares of bouts that a rival wins and draws against the reference. They swap places each time.
pub fn against_reference(strength: Strength, bouts: u64) -> [f64; 2] {
    let (mut won, mut drawn) = (0, 0);
    for seed in 0..bouts {
        let place = seed as usize % 2;
        let winner = winner(game("mode=arena&rivals=1", seed), 1, |world, index| {
            if index == place {
                rival::choose(world, index, strength)
            } else {
                reference(world, index)
            }
        });
        won += u32::from(winner == Some(place));
        drawn += u32::from(winner.is_none());
    }
    [won, drawn].map(|count| f64::from(count) / bouts as f64)
}

/// The share of first and second bouts that each starting place wins, among equal rivals.
pub fn by_place(strength: Strength, snakes: usize, bouts: u64) -> Vec<f64> {
    let mut shares = vec![0.0; snakes];
    for seed in 0..bouts {
        let world = game(&format!("mode=arena&rivals={}", snakes - 1), seed);
        let bout = 1 + seed as u32 % 2;
        if let Some(place) =
            winner(world, bout, |world, index| rival::choose(world, index, strength))
        {
            shares[place] += 1.0 / bouts as f64;
        }
    }
    shares
}

/// The bouts that the Master wins, loses and draws over whole matches against Hard, from one place.
pub fn master_against_hard(options: &str, place: usize, matches: u64) -> [u32; 3] {
    let mut bouts = [0; 3];
    for seed in 0..matches {
        let mut world: SnakeGame =
            game(&format!("mode=arena&rivals=1&{options}"), seed * 2 + place as u64);
        let strength = |index| if index == place { Strength::Master } else { Strength::Hard };
        while world.outcome().is_none() {
            step(&mut world, |world, index| rival::choose(world, index, strength(index)));
            if let BoutPhase::Decided { winner } = world.arena().unwrap().phase {
                bouts[winner.map_or(2, |winner| usize::from(winner != place))] += 1;
            }
        }
    }
    bouts
}

/// How a rival moves, on average.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    /// The share of its moves that are turns.
    pub turns: f64,
    /// Cells to the nearest other head.
    pub from_others: f64,
    /// The share of its moves within six cells of that head which lead away from it.
    pub retreats: f64,
}

/// That of each of three rivals, in first bouts before the walls close.
pub fn manner(strength: Strength, habits: bool, bouts: u64) -> [Manner; 3] {
    let mut sums = [[0; 5]; 3];
    for seed in 0..bouts {
        let mut world: SnakeGame =
            game(&format!("mode=arena&rivals=3&habits={}", u8::from(habits)), seed);
        for _ in 0..280 {
            let before = world.clone();
            step(&mut world, |world, index| rival::choose(world, index, strength));
            if matches!(world.arena().unwrap().phase, BoutPhase::Decided { .. }) {
                break;
            }
            let (board, bodies) = (world.board(), world.bodies());
            for (index, body) in
                bodies.iter().enumerate().skip(1).filter(|(_, body)| body.is_alive())
            {
                let others = before
                    .bodies()
                    .iter()
                    .enumerate()
                    .filter(|&(seat, other)| seat != index && other.is_alive());
                let from_others = |cell| {
                    others
                        .clone()
                        .map(|(_, other)| board.distance(cell, other.head()))
                        .min()
                        .unwrap()
                };
                let [nearest, afterwards] = [body.cells[1], body.head()].map(from_others);
                let (is_near, retreats) = (nearest <= 6, nearest <= 6 && afterwards > nearest);

                let has_turned = body.heading != before.bodies()[index].heading;
                for (sum, value) in sums[index - 1].iter_mut().zip([
                    has_turned.into(),
                    nearest,
                    1,
                    retreats.into(),
                    is_near.into(),
                ]) {
                    *sum += value;
                }
            }
        }
    }
    sums.map(|[turns, from_others, moves, retreats, near]| Manner {
        retreats: retreats as f64 / near as f64,
        turns: turns as f64 / moves as f64,
        from_others: from_others as f64 / moves as f64,
    })
}

fn step(world: &mut SnakeGame, turn: impl Fn(&SnakeGame, usize) -> Option<Direction>) {
    let mut turns = Turns::default();
    if world.arena().unwrap().phase == BoutPhase::Playing {
        for (index, body) in world.bodies().iter().enumerate() {
            turns.0[index] = body.is_alive().then(|| turn(world, index)).flatten();
        }
    }
    world.step(turns, &mut Vec::new());
}
