//! One standing, from the round to its record, its race and its shared line.

use proptest::prelude::*;
use tricade::engine::{Measure, Options, Playable, Standing, Tiebreak};
use tricade::games::breakout::Breakout;
use tricade::games::pong::Pong;
use tricade::games::snake::SnakeGame;
use tricade::progress::{Progress, Record, RecordKey};
use tricade::round::Loading;
use tricade::text::Language;
use tricade::view::record_caption;
use tricade::view::standing::{race_lines, standing_text};

use crate::seeded;
use crate::support::{TestRound, watched};

#[test]
fn a_win_is_told_in_the_unit_that_decides() {
    for (measure, score, tiebreak, words) in [
        (Measure::Points, 500, Some(Tiebreak::Time(80_000)), "500"),
        (Measure::Points, 120, Some(Tiebreak::Margin(1)), "120"),
        (Measure::Margin, 7, Some(Tiebreak::Margin(7)), "7–0"),
        (Measure::Margin, 2, Some(Tiebreak::Margin(-1)), "2–3"),
        (Measure::Moves, 10, Some(Tiebreak::Moves(53)), "53 moves"),
        (Measure::Moves, 1, Some(Tiebreak::Moves(1)), "1 move"),
        (Measure::Time, 25, Some(Tiebreak::Time(59_650)), "0:59.65"),
        (Measure::Time, 7, None, "7"),
    ] {
        let standing = Standing { measure, score, tiebreak };
        assert_eq!(standing_text(standing, Language::English.text()), words);
        assert_eq!(Standing::unpack(standing.pack(), measure), standing);
    }
}

fn check<G: Playable>(query: &str, seed: u32) {
    let text = Language::English.text();
    let rival = watched::<G>(&format!("{query}&seed={seed}"), 20_000);
    let result = rival.round.result();
    let (key, words) = (RecordKey::of(&result.summary), standing_text(result.standing, text));
    assert_eq!(result.standing.measure, rival.round.setup().config.mode_info().measure);

    let mut progress = Progress::default();
    progress.offer(&key.to_string(), Record::of(&result.summary));
    assert_eq!(
        progress.best(&key),
        (result.standing.score > 0).then_some(result.standing),
        "{query}"
    );
    assert!(
        record_caption(&key, result.standing, text).starts_with(&format!("{words} in ")),
        "{query}"
    );

    let (play, _) = TestRound::<G>::load(Loading::race(rival.round.replay(), |_| {}).unwrap());
    let race = play.round.status().race.unwrap();
    assert_eq!(race_lines(race, text)[0], format!("You 0 · Rival {words}"), "{query}");
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn a_record_a_race_and_a_shared_line_tell_a_round_alike(seed: u32) {
        for mode in ["wrap&size=small", "mix&size=small&twists=poison", "mix&goal=25", "journey&stage=13", "daily&day=20513", "arena&size=small"] {
            check::<SnakeGame>(&format!("mode={mode}"), seed);
        }
        for mode in ["classic", "match&opponent=easy", "versus"] {
            check::<Pong>(&format!("mode={mode}"), seed);
        }
        for mode in ["classic", "campaign&level=20"] {
            check::<Breakout>(&format!("mode={mode}"), seed);
        }
    }
}
