//! Rounds on an opened set: how they end, and what their replays carry.

use std::rc::Rc;
use std::slice;

use tricade::codec::FormatError;
use tricade::engine::{Game, Gesture, Outcome};
use tricade::games::breakout::{Breakout, Config, Mode};
use tricade::replay::Replay;
use tricade::round::{Action, Loading, Setup};
use tricade::storage::SaveData;

use crate::campaign::config_of;
use crate::support::{TestRound, level_text, start};

/// A set of levels that the first ball clears.
pub fn quick_set(levels: usize) -> Config {
    config_of(&level_text("Quick", &["**************"], &[]).repeat(levels))
}

pub fn started(config: Config) -> TestRound<Breakout> {
    let setup = Setup { config, rules: 1, seed: None, autopilot: false };
    TestRound::play(setup, start(1))
}

pub fn clear_level(play: &mut TestRound<Breakout>) {
    play.send(Action::Gesture(Gesture::Act));
    play.ticks(250);
}

fn race(rival: Rc<Replay>, stored: Option<&Config>) -> TestRound<Breakout> {
    let use_stored = |config: &mut Config| {
        if let (Some(stored), Mode::Campaign(campaign)) = (stored, &mut config.mode) {
            campaign.load(stored.campaign().unwrap().set.clone());
        }
    };
    TestRound::load(Loading::race(rival, use_stored).unwrap()).0
}

#[test]
fn a_race_plays_on_if_the_set_is_here_and_otherwise_ends_with_no_record() {
    let config = quick_set(8);
    let rival = started(config.clone()).round.replay();
    let mut first_release = Replay::clone(&rival);
    first_release.attachment.pop();

    for rival in [rival, Rc::new(first_release)] {
        let mut here = race(rival.clone(), Some(&config));
        clear_level(&mut here);
        assert_eq!((here.game().level, here.game().outcome()), (1, None));
        assert!(here.round.status().uncounted.is_none());

        let mut away = race(rival, None);
        clear_level(&mut away);
        let status = away.round.status();
        assert_eq!((status.outcome, status.uncounted.is_none()), (Some(Outcome::Finished), false));

        let mut watched =
            TestRound::<Breakout>::load(Loading::watch(away.round.replay()).unwrap()).0;
        watched.send(Action::SeekTo(1000));
        assert_eq!(watched.game().outcome(), Some(Outcome::Finished));
    }
}

#[test]
fn a_race_on_a_whole_set_can_be_won_without_its_file() {
    let mut play = race(started(quick_set(1)).round.replay(), None);
    clear_level(&mut play);
    let status = play.round.status();
    assert_eq!((status.outcome, status.uncounted.is_none()), (Some(Outcome::Won), true));
}

#[test]
fn moving_on_from_the_last_level_finishes_and_does_not_win() {
    let mut play = started(config_of(&level_text("", &["c.************"], &[])));
    clear_level(&mut play);
    play.send(Action::Gesture(Gesture::Skip));
    play.ticks(1);
    let status = play.round.status();
    assert_eq!((status.outcome, status.standing.pack().tiebreak), (Some(Outcome::Finished), None));
}

/// With a brick and two pick-ups that the first release did not read, and as it read that.
fn whole_and_first_release_copy() -> [Config; 2] {
    [["dFd", "fgW"], ["d.d", ".g."]]
        .map(|[bricks, bonuses]| config_of(&level_text("Old", &[bricks], &[bonuses])))
}

#[test]
fn a_file_keeps_its_id_and_under_rules_1_its_old_reading() {
    let [whole, copy] = whole_and_first_release_copy();
    assert_eq!(whole.campaign().unwrap().set.id, copy.campaign().unwrap().set.id);
    let wall = |config, rules| Breakout::new(config, rules, 0).wall;
    assert_eq!(wall(&whole, 1), wall(&copy, 1));
    assert_eq!([1, 2].map(|rules| wall(&whole, rules).bricks().count()), [2, 3]);
}

#[test]
fn a_whole_set_replaces_the_first_releases_copy_unless_that_is_in_play_and_never_the_reverse() {
    let [whole, copy] = whole_and_first_release_copy();
    let mut data = SaveData::open(None, 0);
    let add = |data: &mut SaveData, config: &Config| {
        data.add_level_set(config.campaign().unwrap().set.clone()).unwrap();
        data.index().level_sets.clone()
    };
    add(&mut data, &copy);
    let setup = Setup { config: copy.clone(), rules: 2, seed: None, autopilot: false };
    let mut play = TestRound::<Breakout>::play(setup, start(1));
    play.ticks(5);
    data.save_unfinished(&play.round.snapshot());
    assert_eq!(add(&mut data, &whole), slice::from_ref(&copy.campaign().unwrap().set));
    data.discard_unfinished(&play.round.snapshot());
    for config in [&whole, &copy] {
        assert_eq!(add(&mut data, config), slice::from_ref(&whole.campaign().unwrap().set));
    }
}

#[test]
fn a_link_is_held_to_the_limits_of_a_level_file() {
    let replay = Replay::clone(&started(quick_set(1)).round.replay());
    let with_empty_levels = |count: usize| {
        let mut attachment = postcard::to_allocvec(&("", count)).unwrap();
        attachment.resize(attachment.len() + 4 * count, 0);
        Loading::<Breakout>::watch(Rc::new(Replay { attachment, ..replay.clone() })).err()
    };
    assert_eq!(with_empty_levels(740_000), Some(FormatError::TooLarge));
    assert_eq!(with_empty_levels(3), Some(FormatError::Altered));
}
