//! How often a simulated keyboard player beats each of Pong's opponents with smash and spin: `[matches]`.
#![allow(dead_code, reason = "the tests use the rest of the shared modules")]

#[path = "../tests/native/autoplay.rs"]
mod autoplay;
#[path = "../tests/native/climber.rs"]
mod climber;
#[path = "../tests/native/support.rs"]
mod support;

use climber::{Tactic, link_to, rate};
use strum::VariantArray;
use tricade::games::pong::{Rung, Strength};
use tricade::route::Named;

fn main() {
    let matches = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1000);
    for &rung in Rung::VARIANTS {
        let (usual, seconds) = rate(&link_to(rung), Tactic::Usual, matches);
        let [weakness, smash, never, mash] =
            [Tactic::against(rung), Tactic::Smash, Tactic::NeverSmash, Tactic::Mash]
                .map(|tactic| rate(&link_to(rung), tactic, matches).0 * 100.0);
        println!(
            "{} {rung:?}: wins {:.1}% in {seconds:.0} s; by its weakness {weakness:.1}%; \
             smashing always {smash:.1}%, never {never:.1}%; pressing all the time {mash:.1}%",
            rung.number(),
            usual * 100.0,
        );
    }
    for opponent in Strength::VARIANTS.iter().map(|strength| strength.name()) {
        let (wins, _) =
            rate(&format!("mode=match&opponent={opponent}&smash=1"), Tactic::Usual, matches);
        println!("Match with smash, {opponent}: wins {:.1}%", wins * 100.0);
    }
}
