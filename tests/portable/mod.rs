//! Runs natively and in wasm, against the same pinned values.

use tricade::engine::{Game, Random};
use tricade::games::breakout::{Breakout, Deed, Input};
use tricade::games::pong::Pong;
use tricade::round::Setup;
use tricade::route::Query;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// A checksum of the whole state, whose floats print exactly, after seeded play.
fn fingerprint<G: Game + std::fmt::Debug>(
    query: &str,
    input: impl Fn(&G, f64) -> G::Input,
) -> (u32, u32) {
    let mut game = G::new(&Setup::<G>::read(&Query::parse(query)).0.config, 2026);
    let mut random = Random::new(1, 1);
    for _ in 0..6000 {
        game.step(input(&game, random.spread() * 30.0), &mut Vec::new());
    }
    (
        game.score(),
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(format!("{game:?}").as_bytes()),
    )
}

#[test]
fn the_same_seed_and_inputs_give_the_same_state() {
    let pong = fingerprint("", |pong: &Pong, noise| {
        pong.paddles.map(|paddle| (pong.ball.centre.x - paddle.centre.x + noise) as i16)
    });
    let breakout = fingerprint("", |game: &Breakout, noise| Input {
        slide: (game.ball.centre.x - game.paddle.centre.x + noise) as i16,
        deed: Some(Deed::Launch),
    });
    assert_eq!([pong, breakout], [(630, 1_305_902_407), (270, 3_610_150_087)]);
}
