use std::collections::HashSet;
use std::rc::Rc;

use proptest::prelude::*;
use strum::VariantArray;
use tricade::engine::{Game, Input, Options, Outcome, Random};
use tricade::games::snake::{
    Config, FreePlay, Kind, Mode, Preset, Rules, SnakeBot, SnakeGame, Turns, Twist,
};
use tricade::replay::{Replay, ReplayIndex};
use tricade::round::Setup;
use tricade::route::{GameId, LinkError, Named, Query};

use crate::autoplay::Autoplay;
use crate::seeded;
use crate::support::{autopiloted, game, setup};

/// Nothing lies on anything else, and the open cells are one region with no dead end.
fn check_board(world: &SnakeGame) {
    let board = world.board();
    let things =
        world.body().cells.iter().copied().chain(world.items().iter().map(|item| item.cell));
    let mut taken = HashSet::new();
    for cell in things {
        assert!(taken.insert(cell) && !board.is_wall(cell), "two things on {cell}");
    }
    let is_open = |cell| {
        !board.is_wall(cell) && world.item_at(cell).is_none_or(|item| !item.kind.is_hazard())
    };
    let moves_to = board.flood(world.body().head(), |cell, _| is_open(cell));
    for cell in (0..board.area()).filter(|&cell| is_open(cell)) {
        assert!(moves_to[cell].is_some(), "{cell} is sealed off");
        assert!(
            board.neighbours(cell).filter(|&exit| is_open(exit)).count() >= 2,
            "dead end {cell}"
        );
    }
    for lock in world.items().iter().filter(|item| item.kind == Kind::Locked) {
        assert!(
            world.items().iter().any(|key| key.kind == Kind::Key && key.serving == lock.serving)
        );
        assert!(board.neighbours(lock.cell).filter(|&exit| is_open(exit)).count() >= 2);
    }
}

/// Whatever has appeared to harm the snake is over three cells from its head.
fn check_fairness(before: &SnakeGame, after: &SnakeGame) {
    let board = after.board();
    let walls =
        (0..board.area()).filter(|&cell| board.is_wall(cell) && !before.board().is_wall(cell));
    let hazards =
        after.items().iter().filter(|item| item.kind.is_hazard() && !before.items().contains(item));
    for cell in walls.chain(hazards.map(|item| item.cell)) {
        let (across, down) = board.gap(cell, after.body().head());
        assert!(across.max(down) > 3, "{cell} is beside the head");
    }
}

/// The autopilot's play with a random turn now and then.
fn play_and_check(query: &str, seed: u64) {
    let (mut world, mut pilot) = (game::<SnakeGame>(query, seed), SnakeBot::default());
    let (mut random, mut inputs) = (Random::new(seed, 99), Vec::new());
    check_board(&world);
    while world.outcome().is_none() && inputs.len() < 250 {
        let mut turns = pilot.autopilot(&world);
        if random.below(60) == 0 {
            turns = Turns::first(world.body().ways()[random.below(3)]);
            pilot = SnakeBot::default();
        }
        let before = world.clone();
        world.step(turns, &mut Vec::new());
        inputs.push(turns.pack());
        if before.items() != world.items() {
            check_board(&world);
            check_fairness(&before, &world);
        }
    }
    let replay = Replay {
        challenge: None,
        game: GameId::Snake,
        rules: 1,
        options: world.config().query(),
        seed,
        attachment: Vec::new(),
        inputs: inputs.into_iter().collect(),
    };
    let decoded = Rc::new(Replay::decode(&replay.encode()).unwrap());
    assert_eq!(*ReplayIndex::<SnakeGame>::new(decoded).unwrap().at(usize::MAX).game, world);
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn every_combination_of_twists_is_sound_and_replays_exactly(
        boards in prop::collection::vec(
            (any::<u64>(), "edges=(wrap|wall)&foods=[135]&(size=(small|small|normal|large)|maze=[1-6])").no_shrink(),
            1 << Twist::VARIANTS.len(),
        ).no_shrink(),
    ) {
        for (bits, (seed, board)) in boards.into_iter().enumerate() {
            let twists = Twist::VARIANTS.iter().filter(|&&twist| bits >> twist as usize & 1 == 1);
            let names: Vec<_> = twists.map(|twist| twist.name()).collect();
            play_and_check(&format!("mode=mix&{board}&twists={}", names.join(",")), seed);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_surprise_has_twists_and_a_link_that_reads_back(seed: u64) {
        let free = FreePlay::new(Preset::Mix).mixed(Rules::surprise(seed));
        let config = Config::new(Mode::Free(free));
        prop_assert!((2..=3).contains(&free.rules.twists.iter().count()));
        prop_assert_eq!(&setup::<SnakeGame>(&config.query().to_string()).config, &config);
    }
}

#[test]
fn the_autopilot_reaches_a_goal_of_25_with_each_twist() {
    for twist in Twist::VARIANTS {
        let query = format!("mode=mix&goal=25&twists={}", twist.name());
        let won = |&seed: &u64| autopiloted(&query, seed).outcome() == Some(Outcome::Won);
        assert!((0..20).filter(won).count() >= 18, "{query}");
    }
}

#[test]
fn the_autopilot_ends_a_round_that_has_no_goal() {
    let all = "portal,walls,poison,gold,flip,flee,key,fog";
    for twists in all.split(',').chain([all]) {
        for seed in 0..5 {
            let query = format!("mode=mix&size=small&edges=wall&twists={twists}");
            assert!(autopiloted(&query, seed).score() >= 3, "{query}&seed={seed}");
        }
    }
}

#[test]
fn the_same_twists_in_any_order_name_the_same_record() {
    for twists in ["portal,gold", "gold,portal", "GOLD,portal,gold,"] {
        let config =
            setup::<SnakeGame>(&format!("goal=25&twists={twists}&foods=1&mode=mix")).config;
        assert_eq!(config.query().to_string(), "mode=mix&pace=normal&twists=portal,gold&goal=25");
    }
}

#[test]
fn a_bad_option_is_named_and_costs_only_itself() {
    for (link, named, kept) in [
        ("mode=mix&twists=gold,lava,fog", "twists=lava", "&twists=gold,fog"),
        ("mode=mix&foods=2&goal=50", "foods=2", "&goal=50"),
        ("mode=mix&goal=26&edges=wall", "goal=26", "&edges=wall"),
        ("mode=arena&players=2&rivals=3", "rivals=3", "&players=2&rivals=0&opponent=normal"),
        ("mode=arena&rivals=0&opponent=hard", "rivals=0", "&players=1&rivals=2&opponent=hard"),
    ] {
        let (setup, error) = Setup::<SnakeGame>::read(&Query::parse(link));
        assert!(
            matches!(error, Some(LinkError::BadValue { option, .. }) if option == named),
            "{link}"
        );
        assert!(
            setup.config.query().to_string().ends_with(&format!("pace=normal{kept}")),
            "{link}"
        );
    }
}

#[test]
fn a_released_mode_plays_as_the_mix_of_its_rules() {
    for (mode, mix) in
        [("wrap", ""), ("maze&maze=3", "maze=3"), ("portal", "twists=portal"), ("feast", "foods=5")]
    {
        let [mut preset, mut mixed] = [format!("mode={mode}"), format!("mode=mix&{mix}")]
            .map(|link| game::<SnakeGame>(&link, 4));
        let mut pilot = SnakeBot::default();
        for _ in 0..300 {
            let turns = pilot.autopilot(&preset);
            preset.step(turns, &mut Vec::new());
            mixed.step(turns, &mut Vec::new());
        }
        assert_eq!((preset.body(), preset.items()), (mixed.body(), mixed.items()));
    }
}
