//! Breakout's runs in words.

use crate::games::breakout::run::{
    Boss, BossKind, Family, Goal, Mark, Perk, Run, RunPhase, Tier, WALLS,
};
use crate::text::{Text, fill};

pub fn perk_name(perk: Perk, text: &Text) -> &'static str {
    perk_words(perk, text)[0]
}

/// What it does with this number.
pub fn perk_sentence(perk: Perk, number: u32, text: &Text) -> String {
    fill(perk_words(perk, text)[1], &[("n", &number)])
}

/// Its name, and any level after the first.
pub fn held_name(perk: Perk, level: usize, text: &Text) -> String {
    let name = perk_name(perk, text);
    if level == 1 {
        name.into()
    } else {
        format!("{name} · {}", fill(text.perk_level, &[("level", &level)]))
    }
}

pub fn family_name(family: Family, text: &Text) -> &'static str {
    match family {
        Family::Swarm => text.family_swarm,
        Family::Heavy => text.family_heavy,
        Family::Chain => text.family_chain,
        Family::Gamble => text.family_gamble,
    }
}

pub fn goal_text(Goal(mark, least): Goal, text: &Text) -> String {
    let sentence = match mark {
        Mark::WallsCleared => text.goal_walls,
        Mark::CleanWalls => text.goal_clean_walls,
        Mark::BallsAtOnce => text.goal_balls,
        Mark::BricksInAFlight => text.goal_flight,
        Mark::TipReturns => text.goal_tips,
        Mark::Coins => text.goal_coins,
        Mark::Points => text.goal_points,
        Mark::PerkLevel => text.goal_level,
    };
    fill(sentence, &[("n", &least)])
}

/// `None` for the first, which goes without saying.
pub fn tier_name(tier: Tier, text: &Text) -> Option<String> {
    (tier != Tier::FIRST).then(|| fill(text.tier_number, &[("tier", &tier.number())]))
}

/// A run at this tier, explained in a line.
pub fn tier_hint(tier: Tier, text: &Text) -> String {
    match &text.handicaps[..tier.number() as usize - 1] {
        [] => text.run_hint.into(),
        handicaps => fill(text.tier_hint, &[("handicaps", &handicaps.join(text.list_comma))]),
    }
}

/// `level` is counted from 0.
pub fn wall_name(level: usize, text: &Text) -> String {
    fill(text.wall_of, &[("wall", &(level + 1)), ("count", &WALLS)])
}

/// Its name, and how to beat it.
pub fn boss_words(kind: BossKind, text: &Text) -> [&'static str; 2] {
    match kind {
        BossKind::Crab => [text.crab, text.crab_hint],
        BossKind::Owl => [text.owl, text.owl_hint],
    }
}

pub fn boss_health(boss: &Boss, text: &Text) -> String {
    let [name, _] = boss_words(boss.kind, text);
    fill(
        text.boss_health,
        &[("name", &name), ("health", &boss.health), ("full", &boss.full_health)],
    )
}

/// For a screen reader.
pub fn report(run: &Run, text: &Text) -> String {
    let mut parts =
        vec![wall_name(run.level, text), fill(text.life_count, &[("count", &run.lives)])];
    parts.extend(run.boss.as_ref().map(|boss| boss_health(boss, text)));
    let met_boss = run.boss.as_ref().filter(|_| run.phase == RunPhase::Serving);
    parts.extend(met_boss.map(|boss| boss_words(boss.kind, text)[1].into()));
    parts.extend(run.offer().map(|_| text.choose_a_perk.into()));
    parts.join(" · ")
}

/// Its name, and its sentence.
fn perk_words(perk: Perk, text: &Text) -> [&'static str; 2] {
    match perk {
        Perk::Twins => text.perk_twins,
        Perk::Hatch => text.perk_hatch,
        Perk::Wings => text.perk_wings,
        Perk::Boulder => text.perk_boulder,
        Perk::Plough => text.perk_plough,
        Perk::Parachute => text.perk_parachute,
        Perk::Powder => text.perk_powder,
        Perk::Spark => text.perk_spark,
        Perk::Net => text.perk_net,
        Perk::Coins => text.perk_coins,
        Perk::Streak => text.perk_streak,
        Perk::Cannon => text.perk_cannon,
        Perk::Juggler => text.perk_juggler,
        Perk::Quake => text.perk_quake,
        Perk::Ember => text.perk_ember,
        Perk::Daredevil => text.perk_daredevil,
        Perk::Bullseye => text.perk_bullseye,
        Perk::Fork => text.perk_fork,
        Perk::Bounty => text.perk_bounty,
        Perk::Ricochet => text.perk_ricochet,
        Perk::Domino => text.perk_domino,
        Perk::Farewell => text.perk_farewell,
        Perk::Overdrive => text.perk_overdrive,
        Perk::Aftershock => text.perk_aftershock,
    }
}
