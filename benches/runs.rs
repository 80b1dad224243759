//! How a simulated player fares in Breakout's runs: by tier, by family and by perk.
#![allow(dead_code, reason = "the tests use the rest of the shared modules")]

#[path = "../tests/native/autoplay.rs"]
mod autoplay;
#[path = "../tests/native/runner.rs"]
mod runner;
#[path = "../tests/native/support.rs"]
mod support;

use std::thread;

use runner::{Policy, Report, play};
use strum::VariantArray;
use tricade::games::breakout::run::{Family, Perk, Perks, Tier};
use tricade::route::Named;

const SEEDS: u64 = 1000;

/// What is kept of a report, which cannot leave its thread.
struct Figures {
    is_won: bool,
    score: f64,
    seconds: f64,
    longest_wait: f64,
    bricks: u32,
    fallen: u32,
    perks: Perks,
}

fn runs(options: &str, policy: Policy, gift: Option<Perk>) -> Vec<Figures> {
    let figures = |seed| {
        let Report { is_won, score, seconds, longest_wait, bricks, fallen, end } =
            play(options, policy, gift, seed);
        Figures {
            is_won,
            score: score.into(),
            seconds,
            longest_wait,
            bricks,
            fallen,
            perks: end.build.iter().map(|held| held.perk).collect(),
        }
    };
    thread::scope(|scope| {
        let later = scope.spawn(|| Vec::from_iter((SEEDS / 2..SEEDS).map(figures)));
        let earlier = Vec::from_iter((0..SEEDS / 2).map(figures));
        earlier.into_iter().chain(later.join().unwrap()).collect()
    })
}

fn percentile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get((values.len() as f64 * share) as usize).copied().unwrap_or(f64::NAN)
}

fn mean<'a>(runs: impl IntoIterator<Item = &'a Figures>, figure: impl Fn(&Figures) -> f64) -> f64 {
    let values = Vec::from_iter(runs.into_iter().map(figure));
    values.iter().sum::<f64>() / values.len() as f64
}

fn percent(is_so: bool) -> f64 {
    if is_so { 100.0 } else { 0.0 }
}

fn print_line(name: &str, runs: &[Figures]) {
    println!(
        "{name:20} {:5.1}% won, in {:4.1} min; median score {:6.0}; longest wait {:.1} s; {:.1}% of bricks fell",
        mean(runs, |run| percent(run.is_won)),
        percentile(runs.iter().filter(|run| run.is_won).map(|run| run.seconds), 0.5) / 60.0,
        percentile(runs.iter().map(|run| run.score), 0.5),
        percentile(runs.iter().map(|run| run.longest_wait), 0.99),
        100.0 * mean(runs, |run| run.fallen.into()) / mean(runs, |run| run.bricks.into()),
    );
}

/// Each perk's runs start with it, and are compared with the same seeds without that gift.
fn print_perks() {
    let runs_with = |gift| runs("perks=all", Policy::AtRandom, gift);
    let wins = |runs: &[Figures]| mean(runs, |run| percent(run.is_won));
    let score = |runs: &[Figures]| mean(runs, |run| run.score);
    let plain = runs_with(None);
    let high_score = percentile(plain.iter().map(|run| run.score), 0.9);
    println!("perk         wins   score  in won runs  in the best tenth by score");
    for &perk in Perk::VARIANTS {
        let gifted = runs_with(Some(perk));
        let holds = |run: &Figures| percent(run.perks.contains(perk));
        println!(
            "{:11} {:+5.0} {:+6.0}% {:11.0}% {:17.0}%",
            perk.name(),
            wins(&gifted) - wins(&plain),
            (score(&gifted) / score(&plain) - 1.0) * 100.0,
            mean(plain.iter().filter(|run| run.is_won), holds),
            mean(plain.iter().filter(|run| run.score >= high_score), holds),
        );
    }
}

fn main() {
    for pool in ["starter", "all"] {
        println!("With perks={pool}, over {SEEDS} seeds each:");
        for tier in Tier::ALL.map(Tier::number) {
            let runs = runs(&format!("perks={pool}&tier={tier}"), Policy::AtRandom, None);
            print_line(&format!("tier {tier}, at random"), &runs);
        }
        for &family in Family::VARIANTS {
            let runs = runs(&format!("perks={pool}"), Policy::KeepsTo(family), None);
            print_line(&format!("tier 1, {}", family.name()), &runs);
        }
    }
    print_perks();
}
