//! A run as a round: its choice, its saves and its race, and what it adds to the progress.

use tricade::engine::{Game, Gesture, Options, Outcome};
use tricade::games::AnyConfig;
use tricade::games::breakout::run::{Family, Perk, PerkPool, Perks, Tier};
use tricade::games::breakout::{Breakout, Config};
use tricade::input::{Control, Meaning, Situation, Stroke, meaning};
use tricade::progress::{Progress, RecordKey};
use tricade::round::{Action, Loading, Pilot, RoundResult, Setup};
use tricade::route::Query;
use tricade::storage::SavedOptions;

use crate::runner::{Policy, play};
use crate::stores::{LimitedStore, Tab};
use crate::support::{TestRound, setup, watched};

fn choose(place: u8) -> Action {
    Action::Gesture(Gesture::Choose(place))
}

/// Follows the ball with the mouse until the wall is cleared.
fn play_to_the_offer(play: &mut TestRound<Breakout>, off: f64) {
    while !play.round.is_choosing() {
        step_towards_the_offer(play, off);
    }
}

fn step_towards_the_offer(play: &mut TestRound<Breakout>, off: f64) {
    assert_eq!(play.game().outcome(), None);
    let ball = play.game().run().unwrap().balls[0].ball;
    let wobble = (play.round.steps() / 300 % 3) as f64 - 1.0;
    play.send(Action::Gesture(Gesture::PointAt((ball.centre.x + off * wobble) / 400.0)));
    play.send(Action::Gesture(Gesture::Act));
    play.ticks(1);
}

fn offer(play: &TestRound<Breakout>) -> Vec<Perk> {
    play.game().run().unwrap().offer().unwrap().to_vec()
}

/// The result of a player who has played as the autopilot does.
fn won(query: &str, id: u32) -> RoundResult {
    let mut snapshot = watched::<Breakout>(query, 200_000).round.snapshot();
    (snapshot.summary.pilot, snapshot.summary.id) = (Pilot::Player, id);
    let result =
        TestRound::<Breakout>::load(Loading::resume(snapshot, |_| {}).unwrap()).0.round.result();
    assert_eq!(result.outcome, Some(Outcome::Won));
    result
}

#[test]
fn play_waits_for_the_choice_which_is_one_input_of_the_replay() {
    let mut play = TestRound::<Breakout>::start("mode=run&seed=1");
    play_to_the_offer(&mut play, 20.0);
    let (steps, offered) = (play.round.steps(), offer(&play));
    play.tick_after(60_000.0);
    for stray in
        [Action::Gesture(Gesture::Act), choose(7), Action::Pause, choose(0), Action::Resume]
    {
        play.send(stray);
    }
    assert_eq!((play.session.tick_period(), play.round.steps()), (None, steps));

    play.send(choose(2));
    play.send(choose(1));
    assert_eq!(play.round.steps(), steps + 1);
    play.ticks(5);
    let mut replay = TestRound::<Breakout>::load(Loading::watch(play.round.replay()).unwrap()).0;
    replay.ticks(steps + 10);
    assert_eq!(replay.game(), play.game());
    assert_eq!(
        Vec::from_iter(replay.game().run().unwrap().build.iter().map(|held| held.perk)),
        [offered[2]]
    );
}

#[test]
fn at_a_choice_arrows_and_space_work_the_menu_and_the_rest_work_the_round() {
    let pressed = |control| meaning(control, Stroke::Down, Situation::Choice);
    assert_eq!(pressed(Control::Confirm), Some(Meaning::PressButton));
    assert_eq!(pressed(Control::Escape), Some(Meaning::Round(Action::Pause)));
    assert_eq!(pressed(Control::No), Some(Meaning::Round(Action::Gesture(Gesture::Skip))));
}

#[test]
fn a_killed_tab_comes_back_at_the_offer_and_keeps_a_fresh_set_and_a_choice() {
    let store = LimitedStore::default();
    let mut tab: Tab = Tab::open(&store);
    tab.start("mode=run&perks=all&seed=1", 1);
    while !tab.round().is_choosing() {
        tab.change(|play| step_towards_the_offer(play, 20.0));
    }
    for answer in [Action::Tick, Action::Gesture(Gesture::Skip), choose(1)] {
        tab.send(answer);
        let before = tab.round().game().clone();
        tab = Tab::open(&store);
        tab.resume_latest();
        assert_eq!(tab.round().game(), &before);
    }
    assert_eq!(tab.round().game().run().unwrap().level, 1);
}

#[test]
fn a_race_has_the_perks_of_its_rival_whatever_that_one_chose() {
    let mut rival = TestRound::<Breakout>::start("mode=run&tier=2&perks=fork,ember,quake&seed=5");
    let offers = |play: &mut TestRound<Breakout>, place, off| {
        [(); 3].map(|()| {
            play_to_the_offer(play, off);
            let offered = offer(play);
            play.send(choose(place));
            offered
        })
    };
    let theirs = offers(&mut rival, 0, 20.0);
    let mut race = TestRound::load(Loading::race(rival.round.replay(), |_| {}).unwrap()).0;
    assert_eq!(offers(&mut race, 2, 12.0), theirs);
    assert_ne!(race.game().run().unwrap().build, rival.game().run().unwrap().build);
}

#[test]
fn a_link_has_one_spelling_and_a_bad_perk_costs_only_itself() {
    let all = Vec::from_iter(Perks::all().iter().map(|perk| format!("{perk:?}"))).join(",");
    for (given, spelt, is_bad) in [
        ("tier=1", "mode=run", false),
        ("perks=ember,twins,Juggler&tier=3", "mode=run&tier=3&perks=juggler,ember", false),
        ("perks=twins", "mode=run&perks=starter", false),
        ("perks=ALL", "mode=run&perks=all", false),
        (&format!("perks={all}"), "mode=run&perks=all", false),
        ("perks=fork,spoon", "mode=run&perks=fork", true),
        ("tier=6&perks=all", "mode=run&perks=all", true),
    ] {
        let (read, error) = Setup::<Breakout>::read(&Query::parse(&format!("mode=run&{given}")));
        assert_eq!((read.link().to_string().as_str(), error.is_some()), (spelt, is_bad));
    }
}

#[test]
fn a_win_opens_the_next_tier_and_its_feats_unlock_perks_once() {
    let (mut progress, result) = (Progress::default(), won("mode=run&perks=starter&seed=1", 1));
    assert_eq!((progress.perks().len(), progress.next_perk()), (12, Some(Perk::Juggler)));
    let unlocks = progress.apply(&result).unwrap();
    assert!(unlocks.perks.is_superset(Perk::Juggler | Perk::Bullseye | Perk::Aftershock));
    assert_eq!(progress.perks(), Perk::starters() | unlocks.perks);
    assert_eq!(
        unlocks.onward,
        Some(AnyConfig::Breakout(setup::<Breakout>("mode=run&tier=2").config))
    );
    assert_eq!(progress.apply(&result).unwrap(), unlocks);

    let later = progress.apply(&won("mode=run&perks=all&tier=4&seed=1", 2)).unwrap();
    assert!(later.perks.is_disjoint(unlocks.perks));
    assert_eq!((later.onward, progress.furthest_tier()), (None, Tier::ALL[1]));

    let mut other_tab = Progress::default();
    other_tab.merge(&progress);
    assert_eq!(other_tab, progress);
    let best =
        |query| progress.best(&RecordKey::latest::<Breakout>(&setup::<Breakout>(query).config));
    assert_eq!(
        [best("mode=run&perks=fork"), best("mode=run&tier=2")],
        [Some(result.standing), None]
    );
}

#[test]
fn a_title_takes_the_players_perks_unless_its_link_names_some() {
    let mut tab: Tab = Tab::open(&LimitedStore::default());
    let result = won("mode=run&seed=1", 1);
    let perks =
        tab.data.update_progress(|progress| (progress.apply(&result).ok(), progress.perks()).1);
    let personalised = |query| {
        let mut config: Config = setup::<Breakout>(query).config;
        config.personalise(tab.data.index(), 0).unwrap();
        config
    };
    let own = personalised("mode=run");
    assert_eq!(own.run().unwrap().perks, PerkPool::Unlocked(perks));
    assert_eq!(own.without_unlocks().query().to_string(), "mode=run");
    assert_eq!(
        personalised("mode=run&perks=fork").without_unlocks().query().to_string(),
        "mode=run&perks=fork"
    );
}

#[test]
fn a_title_continues_a_run_after_an_unlock_but_not_one_with_other_named_perks() {
    let round = TestRound::<Breakout>::start("mode=run&perks=starter").round.summary();
    let own = setup::<Breakout>("mode=run");
    let unlocked = own.with_config(own.config.with_perks(PerkPool::Unlocked(Perks::all())));
    let titles = [
        unlocked,
        setup("mode=run&perks=starter"),
        setup("mode=run&perks=all"),
        setup("mode=run&tier=2"),
    ];
    assert_eq!(titles.map(|title| round.began_on(&title)), [true, true, false, false]);
}

#[test]
fn every_feat_can_be_done_with_the_starting_perks() {
    let policies =
        [Family::Swarm, Family::Heavy, Family::Chain, Family::Gamble].map(Policy::KeepsTo);
    let ends = (0..40).map(|seed| play("", policies[seed % 4], None, seed as u64).end);
    assert_eq!(ends.fold(Perk::starters(), |perks, end| perks | end.earned_perks()), Perks::all());
}
