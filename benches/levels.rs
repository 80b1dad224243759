//! The time to read a level file, at two sizes.
#![allow(clippy::disallowed_methods, reason = "benchmarks run natively, where Instant works")]

use std::hint::black_box;
use std::time::Instant;

use tricade::games::breakout::levels::read;

fn main() {
    for size in [160_000, 1_600_000] {
        let file: Vec<u8> =
            include_bytes!("../assets/campaign-2.txt").iter().copied().cycle().take(size).collect();
        let runs = (0..20).map(|_| {
            let start = Instant::now();
            (black_box(read(&file)).levels.len(), start.elapsed())
        });
        let (levels, time) = runs.min().unwrap_or_default();
        println!("{} kB: {levels} levels in {time:.2?}", size / 1000);
    }
}
