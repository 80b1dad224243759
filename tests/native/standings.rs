//! One standing, from the round to its record, its race and its shared line.

use proptest::prelude::*;
use strum::VariantArray;
use tricade::engine::{Direction, Game, Measure, Outcome, Playable, Random, Standing, Tiebreak};
use tricade::games::breakout::{Breakout, Tally};
use tricade::games::pong::Pong;
use tricade::games::snake::{SnakeGame, Twist};
use tricade::games::{breakout, pong, snake};
use tricade::progress::{Progress, RecordKey};
use tricade::replay::Challenge;
use tricade::round::{
    Action, Loading, Pilot, RaceVerdict, RoundResult, RoundSummary, Snapshot, Status,
};
use tricade::route::Named;
use tricade::text::Language;
use tricade::view::Verdict;
use tricade::view::challenge::caption;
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

/// Every mode of a game, with its default options.
fn modes<Name: Named>() -> Vec<String> {
    Name::VARIANTS.iter().map(|name| format!("mode={}", name.name())).collect()
}

/// With a level where one is needed, and with each twist and a goal besides.
fn snake_modes() -> Vec<String> {
    let made = include_str!("../fixtures/drafts-v1.txt").lines().nth(1).unwrap();
    let whole = |link: String| match link.as_str() {
        "mode=made" => made.into(),
        "mode=daily" => format!("{link}&day=20000"),
        "mode=journey" => format!("{link}&stage=13"),
        _ => link,
    };
    let twisted = Twist::VARIANTS
        .iter()
        .map(|twist| format!("mode=mix&size=small&foods=3&twists={}", twist.name()));
    let links = modes::<snake::ModeName>().into_iter().map(whole);
    links.chain(twisted).chain(["mode=mix&foods=5&goal=25".into()]).collect()
}

/// A player's round: `good_steps` like the computer's, and then blunders until it ends or they give up.
fn played<G: Playable>(query: &str, seed: u32, good_steps: usize) -> TestRound<G> {
    let mut snapshot = watched::<G>(&format!("{query}&seed={seed}"), good_steps).round.snapshot();
    (snapshot.summary.pilot, snapshot.summary.sets_records) = (Pilot::Player, true);
    let mut play = TestRound::<G>::load(Loading::resume(snapshot, |_| {}).unwrap()).0;
    play.send(Action::Resume);
    let mut random = Random::new(seed.into(), 0);
    for _ in 0..3000 {
        play.press(Direction::VARIANTS[random.below(4)]);
        play.ticks(if play.game().period() < 50 { 40 } else { 2 });
    }
    play
}

/// The round that these inputs give as a race against `rival`.
fn raced<G: Playable>(own: &TestRound<G>, rival: &TestRound<G>) -> Status {
    let snapshot = Snapshot { rival: Some(rival.round.replay()), ..own.round.snapshot() };
    TestRound::<G>::load(Loading::resume(snapshot, |_| {}).unwrap()).0.round.status()
}

fn check<G: Playable>(query: &str, seed: u32, good_steps: [usize; 2]) {
    let text = Language::English.text();
    let [own, rival] = good_steps.map(|steps| played::<G>(query, seed, steps));
    let [(own_result, own_words), (rival_result, rival_words)] = [&own, &rival].map(|play| {
        let result = play.round.result();
        let words = standing_text(result.standing, text);
        if result.outcome.is_some() {
            assert_eq!(play.round.status().score, result.standing.score, "{query}: the result");
        }
        let line = caption(&Challenge::default(), result.standing, "Snake", text);
        assert!(line.starts_with(&format!("{words} ")), "{query}: {line}");
        (result, words)
    });

    let status = raced(&own, &rival);
    let race = status.race.unwrap();
    assert_eq!(standing_text(race.to_beat, text), rival_words, "{query}: the target");
    assert_eq!(
        race_lines(race, text)[0],
        format!("You {own_words} · Rival {rival_words}"),
        "{query}"
    );
    assert_eq!(raced(&rival, &rival).race.unwrap().verdict(), RaceVerdict::Tied, "{query}");

    // A round takes the rival's record exactly if it wins the race.
    let mut progress = Progress::default();
    if progress.apply(&rival_result).is_err() {
        return assert_eq!(progress, Progress::default(), "{query}");
    }
    let key = RecordKey::parse(&RecordKey::of(&rival_result.summary).to_string()).unwrap();
    let scored = |standing: Standing| (standing.score > 0).then_some(standing);
    assert_eq!(progress.best(&key), scored(rival_result.standing), "{query}: the record");
    let earned = progress.apply(&RoundResult {
        summary: RoundSummary { id: 2, ..own_result.summary },
        ..own_result
    });
    let has_won = race.verdict() == RaceVerdict::Won;
    assert_eq!(earned.as_ref().unwrap().is_best, has_won, "{query}: the verdict");
    assert_eq!(
        progress.best(&key),
        scored(if has_won { race.own } else { race.to_beat }),
        "{query}"
    );
    let verdict = Verdict::of(&status, "", None, progress.best(&key), Some(&earned), text);
    assert_eq!(verdict.celebrates, has_won, "{query}: the celebration");
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_result_its_record_its_shared_line_and_a_race_all_agree(seed: u32, steps: [u16; 2]) {
        for query in snake_modes() {
            check::<SnakeGame>(&query, seed, steps.map(|steps| usize::from(steps % 500)));
        }
        for query in modes::<pong::ModeName>() {
            check::<Pong>(&query, seed, steps.map(|steps| usize::from(steps / 4)));
        }
        for query in modes::<breakout::ModeName>() {
            check::<Breakout>(&query, seed, steps.map(|steps| usize::from(steps / 4)));
        }
    }
}

fn verdict_of<G: Playable>(play: &TestRound<G>) -> Verdict {
    let earned = Progress::default().apply(&play.round.result());
    Verdict::of(&play.round.status(), "", None, None, Some(&earned), Language::English.text())
}

#[test]
fn a_score_that_poison_has_lowered_ends_at_its_highest() {
    let rounds =
        (0..50).map(|seed| played::<SnakeGame>("mode=mix&foods=5&twists=poison", seed, 100));
    let mut fallen = rounds.filter(|play| play.game().score() < play.game().standing().score);
    let play = fallen.find(|play| play.game().outcome().is_some()).unwrap();
    assert_eq!(play.round.status().score, play.game().standing().score);
    assert_eq!(verdict_of(&play).remarks, ["The highest score that you reached counts"]);
}

#[test]
fn a_first_loss_is_cheered_only_where_points_are_the_aim() {
    for (query, is_cheered) in [
        ("mode=classic", true),
        ("mode=journey&stage=2", false),
        ("mode=mix&edges=wall&goal=25", false),
    ] {
        let play = played::<SnakeGame>(query, 1, 40);
        assert!(play.game().outcome() == Some(Outcome::Lost) && play.game().score() > 0, "{query}");
        let verdict = verdict_of(&play);
        assert_eq!([verdict.is_new_best, verdict.celebrates], [is_cheered; 2], "{query}");
    }
}

#[test]
fn the_time_bonus_follows_from_the_times_that_are_shown() {
    for steps in (1..6000).step_by(25).chain([2900, 3000, 3001]) {
        let tally =
            Tally { level: 0, steps, par: 3000, has_lost_a_life: false, best_multiplier: 1 };
        let saved = tally.par_seconds().saturating_sub(tally.seconds());
        assert_eq!(tally.bonuses()[2], (saved > 0).then_some(200 * saved), "{steps}");
    }
}
