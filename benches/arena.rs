//! How each strength of rival does against the reference, how its habits show, and whether a starting
//! place is favoured: `[bouts]`. The Master, which thinks for longer, plays a fifth as many.
#![allow(dead_code, reason = "the tests use the rest of the shared modules")]

#[path = "../tests/native/autoplay.rs"]
mod autoplay;
#[path = "../tests/native/bouts.rs"]
mod bouts;
#[path = "../tests/native/support.rs"]
mod support;

use strum::VariantArray;
use tricade::games::snake::Strength;
use tricade::route::Named;

fn main() {
    let bouts = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1000);

    for &strength in Strength::VARIANTS {
        let bouts = if strength == Strength::Master { bouts / 5 } else { bouts };
        let [won, drawn] = bouts::against_reference(strength, bouts).map(|share| share * 100.0);
        println!("{}: wins {won:.1}% and draws {drawn:.1}% of {bouts} bouts", strength.name());
        for habits in [false, true] {
            let [dotty, bandit, zip] = bouts::manner(strength, habits, bouts / 5);
            println!(
                "  habits={habits}: Dotty turns on {:.0}% of moves, Bandit is {:.1} cells from a head, and Zip backs off from a near one on {:.0}%",
                dotty.turns * 100.0,
                bandit.from_others,
                zip.retreats * 100.0
            );
        }
    }
    for strength in [Strength::Easy, Strength::Normal, Strength::Hard] {
        for snakes in 2..=4 {
            let shares = bouts::by_place(strength, snakes, bouts);
            let mean = shares.iter().sum::<f64>() / snakes as f64;
            let favour = shares.iter().map(|share| share - mean).fold(0.0, f64::max) * 100.0;
            let shares: Vec<_> =
                shares.iter().map(|share| format!("{:.1}%", share * 100.0)).collect();
            println!(
                "{snakes} {} snakes: the places win {}, the best {favour:.1} points over the mean",
                strength.name(),
                shares.join(" ")
            );
        }
    }
}
