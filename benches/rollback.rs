//! Rolling back 8 frames of a four-snake Arena, in wasm and in the release profile.
#![cfg(target_arch = "wasm32")]

use std::rc::Rc;

use tricade::engine::{Controller, Gesture, PlayerName};
use tricade::games::snake::{SnakeGame, Strength, rival};
use tricade::live::{LiveGame, SharedLog, Timeline};
use tricade::replay::Simulation;
use tricade::round::{Seats, Setup};
use tricade::route::Query;
use wasm_bindgen_test::{console_log, wasm_bindgen_test};

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

const FRAMES: usize = 8;
const MATCHES: u64 = 10;

fn now() -> f64 {
    gloo_utils::window().performance().unwrap().now()
}

/// Milliseconds for each rollback in which four snakes moved. The second player's frames arrive eight at a
/// time, and the first of them always has a turn.
fn rollbacks(opponent: &str, seed: u64) -> Vec<f64> {
    let options = format!("mode=arena&players=2&rivals=2&habits=1&pace=fast&opponent={opponent}");
    let setup = Setup::<SnakeGame>::read(&Query::parse(&options)).0;
    let simulation = Simulation::<SnakeGame>::new(&setup.config, setup.rules, seed);
    let seats =
        Seats::between_devices(&*simulation.game, 0, Rc::from(vec![PlayerName::default(); 2]));
    let mut timeline = Timeline::new(simulation, seats);
    let mut logs = [SharedLog::new(0, 2), SharedLog::new(1, 2)];
    let (mut times, mut time) = (Vec::new(), 0.0);
    while !timeline.is_over() {
        let before = timeline.shown().simulation.clone();
        for (seat, log) in logs.iter_mut().enumerate() {
            let body = &before.game.bodies()[seat];
            let turn = if body.is_alive() {
                rival::choose(&before.game, seat, Strength::Hard)
            } else {
                None
            };
            log.add_own_frame(Some(Gesture::Press(
                Controller::First,
                turn.unwrap_or(body.heading),
            )));
            (1..FRAMES).for_each(|_| log.add_own_frame(None));
        }
        timeline.follow(&logs[0]);
        time += 1.0;
        for (from, to) in [(0, 1), (1, 0)] {
            let update = logs[from].update_for(to, time);
            logs[to].merge(from, update, SnakeGame::shared_gesture);
        }
        let start = now();
        timeline.follow(&logs[0]);
        let taken = now() - start;
        let bodies = timeline.shown().simulation.game.bodies();
        if bodies.iter().zip(before.game.bodies()).all(|(body, was)| body.moves > was.moves) {
            times.push(taken);
        }
    }
    times
}

#[wasm_bindgen_test]
fn eight_frames() {
    for opponent in ["hard", "master"] {
        let mut times = Vec::from_iter((1..=MATCHES).flat_map(|seed| rollbacks(opponent, seed)));
        times.sort_by(f64::total_cmp);
        let [median, p99, most] =
            [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        console_log!(
            "two players and two {opponent} rivals, {} rollbacks: {median:.1} ms at the median, {p99:.1} ms at the 99th percentile, {most:.1} ms at most",
            times.len()
        );
    }
}
