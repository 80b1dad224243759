//! Rounds on an opened set: how they end, and what their replays carry.

use std::rc::Rc;

use tricade::codec::FormatError;
use tricade::engine::{Game, Gesture, Outcome};
use tricade::games::breakout::levels::LevelSet;
use tricade::games::breakout::{Breakout, Campaign, Config, Mode, levels};
use tricade::replay::Replay;
use tricade::round::{Action, Loading, Setup};
use tricade::storage::{MemoryStore, SaveData};

use crate::campaign::config_of;
use crate::stores::{Tab, open};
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
        assert_eq!((here.game().level_play().unwrap().level, here.game().outcome()), (1, None));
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
fn under_rules_1_a_file_has_its_old_reading() {
    let [whole, copy] = whole_and_first_release_copy();
    assert_eq!(whole.campaign().unwrap().set.first_id(), copy.campaign().unwrap().set.id);
    let wall = |config, rules| Breakout::new(config, rules, 0).level_play().unwrap().wall.clone();
    assert_eq!(wall(&whole, 1), wall(&copy, 1));
    assert_eq!([1, 2].map(|rules| wall(&whole, rules).bricks().count()), [2, 3]);
}

fn file_with(bricks: &str, bonuses: &str) -> LevelSet {
    let text = level_text("Old", &[bricks], &[bonuses]);
    LevelSet::new("file".into(), levels::read(text.as_bytes()).levels).unwrap()
}

/// Returns the id that it gets.
fn open_file(data: &mut SaveData, file: LevelSet) -> u32 {
    let set = data.identify_level_set(file);
    data.add_level_set(set.clone()).unwrap();
    set.id
}

#[test]
fn files_that_differ_in_any_symbol_are_two_sets_with_the_same_ids_everywhere() {
    let bricks = ".FGHIJK".chars().map(|brick| (format!("d{brick}"), String::new()));
    let bonuses = "fdc~{W".chars().map(|bonus| ("d".to_owned(), bonus.to_string()));
    let rows: Vec<_> = bricks.chain(bonuses).collect();
    let store = MemoryStore::default();
    for (bricks, bonuses) in rows.iter().chain(rows.iter().rev()) {
        let file = file_with(bricks, bonuses);
        assert_eq!(file.id, open_file(&mut open(&store), file_with(bricks, bonuses)));
        assert_eq!(open(&store).index().level_set(file.id), Some(&Rc::new(file)));
    }
    assert_eq!(open(&store).index().level_sets.len(), rows.len());
}

#[test]
fn a_file_keeps_the_id_that_a_release_gave_it_and_no_other_file_gets_that() {
    let [whole, plain] = [|| file_with("dF", "f"), || file_with("d", "")];
    let released = Rc::new(LevelSet { id: whole().first_id(), ..whole() });
    assert_eq!(released.id, plain().id);
    for is_stored in [true, false] {
        let mut data = open(&MemoryStore::default());
        data.add_level_set(released.clone()).unwrap();
        if !is_stored {
            data.remove_level_set(&released);
        }
        for _ in 0..2 {
            assert_eq!(open_file(&mut data, whole()), released.id);
            data.remove_level_set(&released);
            assert_ne!(open_file(&mut data, plain()), released.id);
        }
    }
}

#[test]
fn a_race_plays_its_own_levels_where_another_set_has_its_id() {
    let [whole, plain] = whole_and_first_release_copy();
    let set = &whole.campaign().unwrap().set;
    let released = LevelSet {
        id: set.first_id(),
        name: "Theirs".into(),
        levels: set.levels.clone(),
        is_partial: false,
    };
    let setup = Setup::new(Config::from(Campaign::of(Rc::new(released))));
    let rival = TestRound::<Breakout>::play(setup, start(1));
    let play = race(rival.round.replay(), Some(&plain));
    assert_eq!(play.game().level_play().unwrap().wall, rival.game().level_play().unwrap().wall);
    assert!(play.round.status().uncounted.is_some());
}

#[test]
fn a_race_on_a_friends_set_is_listed_by_that_sets_name() {
    let config = quick_set(3);
    let mut tab: Tab = Tab::open(&MemoryStore::default());
    tab.show(Some(race(started(config.clone()).round.replay(), None)));
    tab.send(Action::Pause);
    assert_eq!(tab.data.index().continuable().count(), 1);
    assert_eq!(tab.data.index().level_set_name(config.campaign().unwrap().set.id), Some("test"));
}

#[test]
fn a_round_is_offered_only_while_its_set_is_here() {
    let (store, config) = (MemoryStore::default(), quick_set(3));
    let set = &config.campaign().unwrap().set;
    let mut tab: Tab = Tab::open(&store);
    tab.data.add_level_set(set.clone()).unwrap();
    tab.show(Some(started(config.clone())));
    open(&store).remove_level_set(set);
    tab.rally(400, 0.0);
    tab.show(None);

    let mut data = open(&store);
    assert_eq!(data.index().continuable().count(), 0);
    data.add_level_set(set.clone()).unwrap();
    assert_eq!(data.index().continuable().count(), 1);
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
