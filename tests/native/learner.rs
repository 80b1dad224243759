//! A simulated player of Snake, who knows the way but reacts late and sometimes errs.

use tricade::engine::{Game, Outcome, Random};
use tricade::games::snake::{SnakeBot, SnakeGame, Turns, journey};

use crate::autoplay::Autoplay;
use crate::support::game;

/// Chances in a thousand that a turn comes one move late, where that is harmless or fatal.
const LATE: usize = 80;
const FATALLY_LATE: usize = 15;
/// The same for a turn that comes one move early.
const EARLY: usize = 20;
/// Three minutes. A player who is still going round by then has given up.
const MOST_MOVES: usize = 900;

/// The moves that a win took.
pub fn play(start: &SnakeGame, seed: u64) -> Option<usize> {
    let (mut world, mut controls) = (start.clone(), SnakeBot::default());
    let mut random = Random::new(seed, 0);
    while world.outcome().is_none() && world.body().moves < MOST_MOVES {
        let meant = controls.autopilot(&world);
        let body = world.body();
        let must_turn = world.safe_step(body, body.heading).is_none();
        // A meal moves the target, and perhaps the head. Taking that in costs the next move.
        let is_surprised = body.eaten.is_some() && !world.has_drawn_food() && !must_turn;
        let made = if meant != Turns::default() {
            let is_late = random.below(1000) < if must_turn { FATALLY_LATE } else { LATE };
            if is_late || is_surprised { Turns::default() } else { meant }
        } else if random.below(1000) < EARLY {
            turn_after_next(&world, controls.clone())
        } else {
            meant
        };
        if made != meant {
            controls = SnakeBot::default();
        }
        world.step(made, &mut Vec::new());
    }
    (world.outcome() == Some(Outcome::Won)).then_some(world.body().moves)
}

fn turn_after_next(world: &SnakeGame, mut controls: SnakeBot) -> Turns {
    let mut ahead = world.clone();
    ahead.step(Turns::default(), &mut Vec::new());
    if ahead.outcome().is_some() { Turns::default() } else { controls.autopilot(&ahead) }
}

/// The moves of each win in this many tries at a stage, which is counted from 0.
pub fn wins(stage: usize, tries: u64) -> Vec<usize> {
    let start = game::<SnakeGame>(&format!("mode=journey&stage={}", stage + 1), 0);
    (0..tries)
        .filter_map(|seed| play(&start, seed * journey::STAGES as u64 + stage as u64))
        .collect()
}
