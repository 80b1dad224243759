//! Runs natively and in wasm, against the same pinned values.

use tricade::engine::{Game, Random, checksum};
use tricade::games::breakout::{Breakout, Deed, Input};
use tricade::games::pong::Pong;
use tricade::round::Setup;
use tricade::route::Query;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// The score, and a checksum of every event, whose positions print exactly, over seeded play.
fn fingerprint<G: Game>(query: &str, input: impl Fn(&G, f64) -> G::Input) -> (u32, u32) {
    let mut game = G::new(&Setup::<G>::read(&Query::parse(query)).0.config, 2026);
    let (mut random, mut events) = (Random::new(1, 1), Vec::new());
    for _ in 0..6000 {
        game.step(input(&game, random.spread() * 30.0), &mut events);
    }
    (game.score(), checksum(format!("{events:?}").as_bytes()))
}

#[test]
fn the_same_seed_and_inputs_give_the_same_state() {
    let pong = fingerprint("", |pong: &Pong, noise| {
        pong.paddles.map(|paddle| (pong.ball.centre.x - paddle.centre.x + noise) as i16)
    });
    let breakout = fingerprint("", |game: &Breakout, noise| Input {
        slide: (game.balls[0].ball.centre.x - game.paddle.centre.x + noise) as i16,
        deed: Some(Deed::Launch),
    });
    assert_eq!([pong, breakout], [(630, 3_947_639_293), (270, 2_879_389_525)]);
}
