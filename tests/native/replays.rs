use std::fmt::Debug;
use std::rc::Rc;

use proptest::prelude::*;
use tricade::codec::{Envelope, FormatError};
use tricade::engine::{Controller, Direction, Game, Gesture, Playable};
use tricade::games::breakout::Breakout;
use tricade::games::pong::Pong;
use tricade::games::snake::SnakeGame;
use tricade::replay::{LONGEST_CODE, MOST_STEPS, Replay};
use tricade::round::*;
use tricade::route::{Query, Route};

use crate::campaign::config_of;
use crate::seeded;
use crate::support::{TestRound, level_text, mouse_play, start, watched};

fn open<G: Playable>(code: &str, pilot: Pilot) -> Result<TestRound<G>, FormatError> {
    let replay = Rc::new(Replay::decode(code)?);
    let loading =
        if pilot == Pilot::Replay { Loading::watch(replay) } else { Loading::race(replay, |_| {}) };
    Ok(TestRound::load(loading?).0)
}

fn end_of<G: Playable>(code: &str) -> Result<G, FormatError> {
    let mut play = open::<G>(code, Pilot::Replay)?;
    play.send(Action::SeekTo(1000));
    Ok(play.game().clone())
}

fn survives<G: Playable + PartialEq + Debug>(query: &str, gestures: &[(Gesture, usize)]) {
    let mut play = TestRound::<G>::start(query);
    for &(gesture, ticks) in gestures {
        play.send(Action::Gesture(gesture));
        play.ticks(ticks);
    }
    assert_eq!(&end_of::<G>(&play.code()).unwrap(), play.game());
    let resumed = TestRound::<G>::load(Loading::resume(play.round.snapshot(), |_| {}).unwrap()).0;
    assert_eq!((resumed.game(), resumed.code()), (play.game(), play.code()));
}

fn gesture() -> impl Strategy<Value = Gesture> {
    let direction = || (0..4_usize).prop_map(|quarters| Direction::Up.turned(quarters));
    prop_oneof![
        direction().prop_map(|way| Gesture::Press(Controller::First, way)),
        direction().prop_map(|way| Gesture::Press(Controller::Second, way)),
        direction().prop_map(|way| Gesture::Release(Controller::First, way)),
        (-1.0..2.0).prop_map(Gesture::PointAt),
        Just(Gesture::Act),
    ]
}

#[test]
fn real_rounds_fit_their_links() {
    let mut play = TestRound::<SnakeGame>::start("autopilot=1");
    while play.game().score() < 100 {
        play.ticks(1);
    }
    assert!(play.code().len() < 900, "{}", play.code().len());
    for hertz in [60.0, 125.0] {
        assert!(mouse_play(hertz).len() < 7900, "{hertz}: {}", mouse_play(hertz).len());
    }
}

#[test]
fn a_replay_plays_seeks_and_sets_no_record() {
    let played = watched::<SnakeGame>("size=small", 10_000);
    let mut play = open::<SnakeGame>(&played.code(), Pilot::Replay).unwrap();
    play.press(Direction::Up);
    play.ticks(10_000);
    assert_eq!((play.game(), play.round.status().uncounted.is_none()), (played.game(), false));
    play.send(Action::SeekTo(0));
    play.send(Action::Pause);
    play.send(Action::SeekBy(500));
    assert_eq!(play.round.phase(), Phase::Paused);
    assert!((500..505).contains(&play.round.status().position));
}

#[test]
fn a_long_replay_loads_in_parts_and_seeks_to_the_same_states() {
    let played = watched::<SnakeGame>("pace=steady", 100_000);
    let (mut play, ticks) =
        TestRound::<SnakeGame>::load(Loading::watch(played.round.replay()).unwrap());
    assert!(ticks > 0);
    play.send(Action::SeekTo(500));
    let half = played.round.replay().inputs.len().div_ceil(2);
    assert_eq!(play.game(), watched::<SnakeGame>("pace=steady", half).game());
}

#[test]
fn a_ghost_keeps_its_own_pace_and_does_no_harm() {
    let rival = watched::<SnakeGame>("", 400);
    let mut play = open::<SnakeGame>(&rival.code(), Pilot::Player).unwrap();
    play.ticks(40_000 / 16);
    let (status, ghost) = (play.round.status(), play.round.ghost().unwrap());
    assert_eq!((status.phase, status.uncounted.is_none()), (Phase::Playing, true));
    assert_eq!(status.race.map(|race| race.to_beat.score), Some(rival.game().score()));
    let mut same_time = TestRound::<SnakeGame>::start("autopilot=1");
    while same_time.now + f64::from(same_time.game().period()) <= 40_000.0 {
        same_time.ticks(1);
    }
    assert!(ghost.period() < play.game().period());
    assert_eq!(**ghost, *same_time.game());
}

#[test]
fn a_replay_carries_the_levels_played_of_an_opened_set() {
    let config =
        config_of(&["A", "B", "C"].map(|name| level_text(name, &["**************"], &[])).concat());
    let config = config.campaign().unwrap().starting_at(1).into();
    let mut play = TestRound::<Breakout>::play(
        Setup { config, rules: 1, seed: None, autopilot: true },
        start(1),
    );
    play.ticks(5000);
    let end: Breakout = end_of(&play.code()).unwrap();
    assert_eq!(
        (end.score(), end.level_play().unwrap().campaign_level().unwrap().name.as_str()),
        (2800, "C")
    );
}

#[test]
fn a_bad_code_says_whether_it_is_cut_altered_newer_or_too_large() {
    let play = watched::<Pong>("", 500);
    let (code, replay) = (play.code(), Replay::clone(&play.round.replay()));
    for length in 0..code.len() {
        assert_eq!(Replay::decode(&code[..length]).err(), Some(FormatError::Cut));
    }
    let endless = std::iter::repeat_n([0, 0], MOST_STEPS + 1).collect();
    for (code, error) in [
        (code.replacen("BHBv", "BHBw", 1), FormatError::Altered),
        (code.replacen("r1", "r2", 1), FormatError::Newer),
        (Replay { rules: 2, ..replay.clone() }.encode(), FormatError::Newer),
        (
            Replay { options: Query::parse("mode=doubles"), ..replay.clone() }.encode(),
            FormatError::Newer,
        ),
        (Replay { inputs: endless, ..replay.clone() }.encode(), FormatError::TooLarge),
        (Replay { attachment: vec![0; 4_000_000], ..replay }.encode(), FormatError::TooLarge),
        ("r".repeat(LONGEST_CODE + 1), FormatError::TooLarge),
        ("hello".into(), FormatError::Foreign),
    ] {
        assert_eq!(end_of::<Pong>(&code).err(), Some(error));
    }
}

#[test]
fn every_changed_byte_of_a_code_is_refused_or_gives_another_replay() {
    let envelope = Envelope { tag: "r", version: 1, limit: LONGEST_CODE };
    let play = watched::<Breakout>("mode=campaign", 300);
    let bytes = envelope.decode_bytes(&play.code()).unwrap();
    let (mut refused, mut alike) = (0, 0);
    for index in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[index] ^= 1;
        match open::<Breakout>(&envelope.encode_bytes(&changed), Pilot::Replay) {
            Ok(other) => alike += usize::from(other.round.replay() == play.round.replay()),
            Err(_) => refused += 1,
        }
    }
    // Deflate can copy a run of one value from more than one place.
    assert!(alike <= 2, "{alike}");
    // The seed, the rules version and some of the inputs can change and still be a replay.
    assert!((bytes.len() / 2..bytes.len()).contains(&refused), "{refused} of {}", bytes.len());
}

#[test]
fn a_link_that_a_chat_app_has_handled_still_plays() {
    let play = watched::<Pong>("", 900);
    let code = play.code();
    let (start, rest) = code.split_at(30);
    for link in [
        format!("#/replay/{start}\r\n> {rest}"),
        format!("#/replay/{start}%0A{rest}"),
        format!("#%2Freplay%2F{}", code.replace('-', "%252D")),
        format!("#/replay/{code})."),
        format!("#/replay/{code}?utm_source=chat"),
    ] {
        let Ok(Route::Recorded(_, code)) = Route::parse(&link) else { panic!("{link}") };
        assert_eq!(end_of::<Pong>(&code).as_ref(), Ok(play.game()));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_round_survives_encoding_and_resuming(seed: u64, gestures in prop::collection::vec((gesture(), 0..30_usize), 0..60)) {
        for mode in ["wrap", "maze", "portal&pace=step", "feast&size=small"] {
            survives::<SnakeGame>(&format!("mode={mode}&seed={seed}"), &gestures);
        }
        for mode in ["classic", "match", "versus&slow=1"] {
            survives::<Pong>(&format!("mode={mode}&seed={seed}"), &gestures);
        }
        for mode in ["classic", "campaign&level=20"] {
            survives::<Breakout>(&format!("mode={mode}&seed={seed}"), &gestures);
        }
    }

    /// The checksum is made right again, so that the damage reaches the decoder.
    #[test]
    fn no_mutated_code_panics_or_outgrows_the_limits(edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 20)) {
        let envelope = Envelope { tag: "r", version: 1, limit: LONGEST_CODE };
        let bytes = envelope.decode_bytes(&watched::<Breakout>("mode=campaign", 300).code()).unwrap();
        prop_assert!(open::<Breakout>(&envelope.encode_bytes(&bytes), Pilot::Replay).is_ok());
        for (at, byte) in edits {
            let mut bytes = bytes.clone();
            *at.get_mut(&mut bytes) = byte;
            match open::<Breakout>(&envelope.encode_bytes(&bytes), Pilot::Replay) {
                Ok(play) => prop_assert_eq!(play.round.replay().inputs.len(), 300),
                // The envelope is whole, so the cause is never that it is cut or of another kind.
                Err(error) => prop_assert!(!matches!(error, FormatError::Cut | FormatError::Foreign)),
            }
        }
    }

    #[test]
    fn any_frames_play_in_any_game(frames in prop::collection::vec(any::<[i16; 2]>(), 0..600)) {
        fn play<G: Playable>(frames: &[[i16; 2]]) -> bool {
            let replay = Replay { inputs: frames.iter().copied().collect(), ..Replay::clone(&watched::<G>("", 0).round.replay()) };
            end_of::<G>(&replay.encode()).is_ok()
        }
        prop_assert!(play::<SnakeGame>(&frames) && play::<Pong>(&frames) && play::<Breakout>(&frames));
    }
}
