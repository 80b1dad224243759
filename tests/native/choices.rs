//! A choice takes effect, and is kept.

use strum::VariantArray;
use tricade::engine::{Direction, Feat, LevelReached, Options};
use tricade::games::breakout::{self};
use tricade::games::pong::Pong;
use tricade::games::snake::{Config, ModeName, Pace, SnakeGame};
use tricade::round::{Action, Daily, Loading, Pilot};
use tricade::route::GameId;
use tricade::storage::{MemoryStore, Profile, SavedOptions};

use crate::stores::{TODAY, Tab, open};
use crate::support::{TestRound, setup, start};

fn after_choosing(links: &[&str]) -> Profile {
    let mut profile = Profile::default();
    for link in links {
        profile.remember_options::<SnakeGame>(&setup::<SnakeGame>(link).config);
    }
    profile
}

fn link_of(config: Config) -> String {
    config.query().to_string()
}

#[test]
fn the_card_of_mix_leads_to_the_last_choice_under_it() {
    let profile =
        after_choosing(&["mode=mix&twists=fog", "mode=maze&maze=4&pace=fast", "mode=wrap"]);
    assert_eq!(link_of(profile.last_snake_options(ModeName::Mix)), "mode=maze&pace=fast&maze=4");
}

#[test]
fn the_step_pace_is_chosen_and_left_for_every_mode_at_once() {
    for step in ["mode=wrap&pace=step", "mode=daily&day=5&pace=step"] {
        let profile = after_choosing(&["mode=classic&pace=fast", "mode=wrap", step]);
        for &mode in ModeName::VARIANTS {
            assert_eq!(profile.last_snake_options(mode).pace, Pace::Step, "{mode:?}");
        }
        assert_eq!(profile.last_options::<SnakeGame>().mode.name(), ModeName::Wrap);
    }
    let profile = after_choosing(&["mode=classic&pace=step", "mode=wrap&pace=fast"]);
    assert_eq!(profile.last_snake_options(ModeName::Classic).pace, Pace::Steady);
}

#[test]
fn the_daily_keeps_a_pace_of_its_own() {
    let profile = after_choosing(&["mode=wrap", "mode=daily&day=5&pace=fast"]);
    assert_eq!(
        profile.link_to(Daily::of(GameId::Snake, 6)).to_string(),
        "mode=daily&day=6&pace=fast"
    );
    assert_eq!(link_of(profile.last_options::<SnakeGame>()), "mode=wrap&pace=normal");
}

#[test]
fn a_round_keeps_its_speed_and_the_next_follows_the_setting() {
    for (began, present) in [("slow=0", "slow=1"), ("slow=1", "slow=0")] {
        let loading =
            Loading::<Pong>::resume(TestRound::<Pong>::start(began).round.snapshot(), |_| {});
        let [began, present] = [began, present].map(|link| setup::<Pong>(link).config);
        let mut play = TestRound::load(loading.unwrap().with_next_settings(&present)).0;
        assert_eq!(play.game().config, began);
        play.send(Action::Restart(start(2)));
        assert_eq!(play.game().config, present);
    }
}

#[test]
fn the_campaign_goes_on_from_the_furthest_level_or_from_its_unfinished_round() {
    let store = MemoryStore::default();
    let first_level = || {
        let mut config = breakout::Config::named(breakout::ModeName::Campaign);
        config.go_on(open(&store).index());
        config.campaign().unwrap().first_level
    };
    open(&store).update_progress(|progress| {
        progress.reach_level(LevelReached { set: 0, first: 0, level: 3 })
    });
    assert_eq!(first_level(), 3);
    let mut tab = Tab::open(&store);
    tab.start("mode=campaign&level=2", 1);
    tab.rally(10, 0.0);
    tab.show(None);
    assert_eq!(first_level(), 1);
}

#[test]
fn a_daily_counts_at_any_pace_and_on_its_own_day_even_if_it_was_begun_before() {
    for (pace, day, counts) in [
        (Pace::Fast, TODAY, true),
        (Pace::Step, TODAY, true),
        (Pace::Relaxed, TODAY + 1, true),
        (Pace::Steady, TODAY + 2, false),
    ] {
        let daily = Daily::of(GameId::Snake, day);
        let mut round = crate::support::watched::<SnakeGame>(&daily.link(pace).to_string(), 2000)
            .round
            .snapshot();
        (round.summary.pilot, round.summary.sets_records) = (Pilot::Player, true);
        let last_turn = round.inputs.get(round.inputs.len() - 1).unwrap()[0];
        round.inputs = round.inputs.iter().take(round.inputs.len() - 1).collect();

        let mut tab = Tab::<SnakeGame>::open(&MemoryStore::default());
        tab.show(Some(TestRound::load(Loading::resume(round, |_| {}).unwrap()).0));
        tab.send(Action::Date(TODAY + 1));
        tab.send(Action::Resume);
        tab.change(|play| {
            let heading = play.game().body().heading;
            play.press(if last_turn == 0 {
                heading
            } else {
                Direction::VARIANTS[last_turn as usize - 1]
            });
            play.ticks(20);
        });
        let progress = tab.data.progress();
        assert_eq!(progress.rank(Feat::Daily(GameId::Snake, day)) > 0, counts, "{pace:?}");
        assert_eq!(
            progress.best_in(daily).map(|key| key.options),
            counts.then(|| daily.link(pace))
        );
    }
}
