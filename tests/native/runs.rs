//! Breakout's runs: what a seed deals, the walls and the bosses, and the figures.

use proptest::prelude::*;
use strum::VariantArray;
use tricade::engine::{Cue, Outcome};
use tricade::games::breakout::run::*;
use tricade::games::breakout::{Action, BrickKind, Input};

use crate::referee::{Faults, Referee};
use crate::runner::{Policy, play};
use crate::seeded;

fn act(run: &mut Run, action: Option<Action>) -> Vec<Cue> {
    let mut events = Vec::new();
    run.step(Input { slide: 0, action }, &mut events);
    events.iter().map(|event| event.cue).collect()
}

fn launched_at(level: usize, tier: Tier) -> Run {
    let mut run = Run::new(RunOptions::at(tier), 1, 1);
    run.begin_wall(level);
    act(&mut run, Some(Action::Launch));
    run
}

/// Steps with the ball kept out of the way, and returns their cues.
fn idle(run: &mut Run, steps: u32) -> Vec<Cue> {
    let step = |_| {
        run.balls[0].ball.centre = (200.0, 450.0).into();
        act(run, None)
    };
    (0..steps).flat_map(step).collect()
}

fn clear_wall(run: &mut Run) {
    run.wall = drawn_wall("", 0);
    if let Some(boss) = &mut run.boss {
        boss.health = 0;
    }
    while run.offer().is_none() && run.outcome().is_none() {
        act(run, None);
    }
}

/// Both sets after each wall, for a player who always takes the perk at this place.
fn offers(perks: Perks, seed: u64, place: u8) -> Vec<Vec<Perk>> {
    let mut run =
        Run::new(RunOptions { tier: Tier::FIRST, perks: PerkPool::Named(perks) }, 1, seed);
    let offer = |_| {
        clear_wall(&mut run);
        let mut offer = run.offer().unwrap().to_vec();
        act(&mut run, Some(Action::MoveOn));
        offer.extend(run.offer().unwrap());
        act(&mut run, Some(Action::Choose(place)));
        offer
    };
    (1..WALLS).map(offer).collect()
}

#[test]
fn the_first_edition_has_fifty_walls_and_six_perks_in_each_family_of_which_three_start() {
    let edition = Edition::of(1);
    assert_eq!(edition.walls().len(), 50);
    for drawing in edition.walls() {
        assert!(
            drawing.lines().count() <= 10 && drawing.lines().all(|row| row.len() == 10),
            "{drawing}"
        );
        let wall = drawn_wall(drawing, 70);
        assert_eq!(
            wall.bricks().count(),
            drawing.chars().filter(|symbol| !".\n".contains(*symbol)).count()
        );
        assert!((70..=82).contains(&wall.hits_left()), "{} in {drawing}", wall.hits_left());
    }
    for &family in Family::VARIANTS {
        let own = Perks::from_iter(
            edition.perks.iter().copied().filter(|perk| perk.card().family == family),
        );
        assert_eq!((own.len(), (own & Perk::starters()).len()), (6, 3));
    }
}

#[test]
fn only_a_wall_with_no_life_lost_earns_a_fresh_set_and_it_can_be_kept() {
    let mut run = launched_at(0, Tier::FIRST);
    clear_wall(&mut run);
    act(&mut run, Some(Action::Choose(0)));
    run.has_lost_a_life = true;
    clear_wall(&mut run);
    assert_eq!(run.fresh_sets, 1);
    let first = run.offer().unwrap().to_vec();
    act(&mut run, Some(Action::MoveOn));
    assert!(run.offer().unwrap().iter().all(|perk| !first.contains(perk)));

    let waiting = run.clone();
    for action in [None, Some(Action::Launch), Some(Action::MoveOn), Some(Action::Choose(3))] {
        act(&mut run, action);
        assert_eq!(run, waiting);
    }
}

#[test]
fn a_brick_falls_after_seven_idle_seconds_and_the_last_four_sooner() {
    let mut run = launched_at(1, Tier::FIRST);
    assert!(!idle(&mut run, 699).contains(&Cue::Break));
    assert!(idle(&mut run, 1).contains(&Cue::Break));
    assert_eq!(run.score, 0);
    run.wall = drawn_wall("cccc......", 0);
    idle(&mut run, 600);
    assert!(matches!(run.phase, RunPhase::Cleared(_)));
}

#[test]
fn only_the_open_eye_hurts_a_boss() {
    let mut run = launched_at(7, Tier::FIRST);
    let eyes = [&".".repeat(20), ".OO.OO.....OO.OO", &".".repeat(44)].concat();
    let health_after_a_hit_on = |run: &mut Run, eye: usize| {
        let origin = run.wall.origin;
        run.wall = drawn_wall(&eyes, 0);
        run.wall.origin = origin;
        let (bounds, _) = run.boss.as_ref().unwrap().eyes(&run.wall).nth(eye).unwrap();
        run.balls[0].ball.centre = (bounds.centre().x, bounds.max.y + 9.0).into();
        run.balls[0].ball.heading = (0.0, -1.0).into();
        act(run, None);
        run.boss.as_ref().unwrap().health
    };
    assert_eq!([1, 0].map(|eye| health_after_a_hit_on(&mut run, eye)), [20, 19]);
    idle(&mut run, 600);
    assert_eq!([0, 1].map(|eye| health_after_a_hit_on(&mut run, eye)), [19, 18]);
}

#[test]
fn a_boss_moves_mends_and_throws_and_its_fall_gives_a_life() {
    let mut run = launched_at(3, Tier::FIRST);
    let (whole, origin) = (run.wall.breakable(), run.wall.origin);
    let mut was_chipped = false;
    for _ in 0..2000 {
        run.paddle.centre.x = run.stones.first().map_or(200.0, |stone| stone.centre.x);
        idle(&mut run, 1);
        was_chipped |= run.paddle.size.x == 72.0;
        assert!(
            run.wall.bricks().all(|(cell, _)| run.wall.rect(cell).min.x >= 0.0
                && run.wall.rect(cell).max.x <= COURT.x)
        );
    }
    assert!(was_chipped && run.wall.origin != origin);
    assert_eq!(run.wall.breakable(), whole);
    assert_eq!(run.wall.bricks().filter(|(_, brick)| brick.kind == BrickKind::Eye).count(), 4);
    clear_wall(&mut run);
    assert_eq!(run.lives, 4);
}

#[test]
fn each_tier_adds_its_handicap() {
    let measures = Tier::ALL.map(|tier| {
        let mut run = launched_at(4, tier);
        let (hits, top) = (run.wall.hits_left(), run.wall.origin.y);
        idle(&mut run, 100);
        [run.speed() > 420.0, hits >= 100, run.wall.origin.y > top, run.paddle.size.x < 90.0]
    });
    for (tier, measures) in measures.into_iter().enumerate() {
        assert_eq!(measures, [0, 1, 2, 3].map(|handicap| handicap < tier), "tier {}", tier + 1);
    }
}

#[test]
fn the_simulated_player_wins_the_first_tier_often_and_the_last_seldom_and_never_waits_long() {
    for (tier, range) in [(1, 15..=36), (5, 0..=6)] {
        let reports = Vec::from_iter(
            (0..60).map(|seed| play(&format!("tier={tier}"), Policy::AtRandom, None, seed)),
        );
        let wins = reports.iter().filter(|report| report.is_won).count();
        assert!(range.contains(&wins), "{wins} of 60 at tier {tier}");
        assert!(reports.iter().all(|report| report.longest_wait < 10.0));
    }
}

#[test]
fn the_referee_finds_no_fault() {
    let mut referee = Referee::default();
    // In the last two, a ball rises from between the paddle's end and a side wall.
    (0..40).chain([131, 136]).for_each(|seed| referee.run(seed));
    assert_eq!(referee.faults, Faults::default());
}

#[test]
fn the_autopilot_wins_the_last_tier() {
    let (mut run, mut bot) = (Run::new(RunOptions::at(Tier::LAST), 1, 1), RunBot::default());
    while run.outcome().is_none() {
        run.step(bot.next_move(&run), &mut Vec::new());
    }
    assert_eq!(run.outcome(), Some(Outcome::Won));
    assert_eq!(run.build.iter().map(|held| held.picks).sum::<usize>(), WALLS - 1);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn offers_follow_from_the_seed_and_the_pool_alone(seed: u64, bits: u32) {
        let pool = Perks::from_u32_truncated(bits);
        let dealt = offers(pool, seed, 0);
        prop_assert_eq!(&dealt, &offers(pool, seed, 2));
        let families = |perks: &[Perk]| Family::VARIANTS.iter().filter(|&&family| perks.iter().any(|perk| perk.card().family == family)).count();
        for offer in &dealt {
            let perks = Perks::from_iter(offer.iter().copied());
            prop_assert!(perks.is_subset(pool | Perk::starters()));
            prop_assert_eq!((perks.len(), families(&offer[..3]), families(offer)), (6, 3, 4));
        }
        for perk in Perks::all() {
            prop_assert!(dealt.iter().filter(|offer| offer.contains(&perk)).count() <= MOST_PICKS);
        }
    }
}
