//! The cause of a loss, its last moments, Rewind and Hint.

use std::rc::Rc;

use tricade::engine::{Cue, Direction, Game, LossCause, Outcome, Playable, Uncounted};
use tricade::games::breakout::Breakout;
use tricade::games::pong::Pong;
use tricade::games::snake::journey::STAGES;
use tricade::games::snake::{Config, Level, ModeName, SnakeGame, Turns};
use tricade::progress::{Progress, Rating};
use tricade::round::{Action, Help, Loading, Phase, Session};
use tricade::storage::{KeyValueStore, MemoryStore};

use crate::journey::{direction, link, solution};
use crate::stores::{Tab, open};
use crate::support::{TestRound, start};

fn lost<G: Playable>(query: &str) -> TestRound<G> {
    let mut play = TestRound::<G>::start(query);
    while play.round.phase() != Phase::Over {
        play.send(Action::Gesture(tricade::engine::Gesture::Act));
        play.ticks(1);
    }
    assert_eq!(play.game().outcome(), Some(Outcome::Lost));
    play
}

fn lost_stage() -> TestRound<SnakeGame> {
    let mut play = TestRound::start(&format!("{}&pace=step", link(0)));
    "RRRRRRRDD".chars().for_each(|letter| play.press(direction(letter)));
    play
}

/// The game after these moves on a level whose first two rows are given, and the cues of its last step.
fn after(options: &str, rows: &str, moves: &str) -> (SnakeGame, Vec<Cue>) {
    let level =
        Level::parse(&format!("Test\n{options}\n{rows}\n.......\n.......\n......*")).unwrap();
    let (mut game, mut events) =
        (SnakeGame::on_level(Rc::new(level), &Config::named(ModeName::Wrap)), Vec::new());
    for letter in moves.chars() {
        events.clear();
        game.step(Turns::first(direction(letter)), &mut events);
    }
    (game, events.iter().map(|event| event.cue).collect())
}

#[test]
fn each_way_to_lose_has_its_cause() {
    for (rows, moves, cause) in [
        ("oo@#...\n.......", "R", LossCause::Wall),
        ("oo@....\n.......", "U", LossCause::Wall),
        ("oooo@..\n.......", "DLU", LossCause::OwnBody),
        ("oo@x...\n.......", "R", LossCause::Poison),
        ("oo@A...\na......", "R", LossCause::Lock),
    ] {
        assert_eq!(after("edges=wall", rows, moves).0.loss().unwrap().cause, cause, "{rows}");
    }
    assert_eq!(after("edges=wall", "oo@....\n.......", "R").0.loss(), None);
    assert_eq!(lost::<Pong>("mode=match").game().loss().unwrap().cause, LossCause::Miss);
    assert_eq!(lost::<Breakout>("").game().loss().unwrap().cause, LossCause::Miss);
}

#[test]
fn a_loss_in_the_arena_is_the_players_last_death() {
    let causes = (1..=12).filter_map(|seed| {
        let play = crate::support::watched::<SnakeGame>(
            &format!("mode=arena&size=small&rivals=3&opponent=hard&seed={seed}"),
            9000,
        );
        Some(play.game().loss()?.cause)
    });
    assert!(Vec::from_iter(causes).contains(&LossCause::Rival));
}

#[test]
fn turns_portals_and_flips_have_cues() {
    let cues = |options, rows, moves| after(options, rows, moves).1;
    assert_eq!(cues("", "oo@....\n.......", "R"), []);
    assert_eq!(cues("", "oo@....\n.......", "D"), [Cue::Turn]);
    assert_eq!(cues("", "oo@1...\n.....1.", "R"), [Cue::Eat, Cue::Portal]);
    assert_eq!(cues("twists=flip", "oo@*...\n.......", "R"), [Cue::Eat, Cue::Flip]);
}

/// Plays the last moments twice, and returns the real time that one showing takes.
fn show_last_moments<G: Playable>(play: &TestRound<G>, is_the_end: impl Fn(&G) -> bool) -> f64 {
    let mut shown = TestRound::of(Session::last_moments_of(&play.round, 0.0).unwrap());
    let first = shown.round.steps();
    shown.ticks(10_000);
    assert!(is_the_end(shown.game()));
    shown.send(Action::SeekTo(0));
    assert_eq!((shown.round.steps(), shown.round.phase()), (first, Phase::Playing));
    shown.now
}

#[test]
fn the_last_three_seconds_are_shown_at_half_speed_and_end_as_the_round_did() {
    let pong = lost::<Pong>("mode=match");
    assert!(pong.round.steps() > 1024);
    assert_eq!(show_last_moments(&pong, |game| game == pong.game()), 6000.0);
    let snake = lost::<SnakeGame>("mode=classic&size=large&pace=relaxed&length=41");
    assert_eq!(show_last_moments(&snake, |game| game == snake.game()), 6.0 * 900.0);
    let short = lost_stage();
    assert_eq!(show_last_moments(&short, |game| game == short.game()), 9.0 * 400.0);
}

#[test]
fn the_arenas_last_moments_begin_in_the_last_bout() {
    let play = lost::<SnakeGame>("mode=arena&rivals=3&seed=1");
    let shown = TestRound::of(Session::last_moments_of(&play.round, 0.0).unwrap());
    let [first, last] = [&shown, &play].map(|play| *play.game().arena().unwrap());
    assert_eq!((first.bout, first.moves(), first.countdown()), (last.bout, 0, None));
}

#[test]
fn the_arenas_last_moments_end_with_the_players_death() {
    let play = lost::<SnakeGame>("mode=arena&rivals=2&seed=2");
    assert!(play.game().loss().unwrap().steps_since > 0);
    show_last_moments(&play, |game| !game.body().is_alive() && game.outcome().is_none());
}

#[test]
fn rewind_goes_five_moves_back_and_waits_for_a_direction() {
    let mut play = lost::<SnakeGame>("mode=classic");
    let (steps, id) = (play.round.steps(), play.round.id());
    play.send(Action::Rewind(start(9)));
    assert_eq!((play.round.steps(), play.round.phase()), (steps - 5, Phase::Playing));
    assert_ne!(play.round.id(), id);
    play.tick_after(5000.0);
    assert_eq!((play.round.steps(), play.session.tick_period()), (steps - 5, None));
    // Straight on is a direction too.
    play.press(Direction::Down);
    play.ticks(1);
    play.press(Direction::Left);
    play.ticks(6);
    let (mut replayed, _) =
        TestRound::<SnakeGame>::load(Loading::watch(play.round.replay()).unwrap());
    replayed.ticks(100);
    assert_eq!((replayed.game(), play.round.steps()), (play.game(), steps + 2));
}

#[test]
fn rewinding_again_and_again_ends_at_the_start() {
    let mut play = lost_stage();
    for (steps, fatal) in [(4, "DD"), (1, "DD"), (0, "")] {
        play.send(Action::Rewind(start(steps as u64 + 2)));
        assert_eq!(play.round.steps(), steps);
        fatal.chars().for_each(|letter| play.press(direction(letter)));
    }
}

#[test]
fn a_round_with_help_earns_nothing_even_after_a_reload_and_the_next_one_counts() {
    for help in [Action::Rewind, Action::Hint] {
        let mut play = lost_stage();
        play.send(help(start(2)));
        let (mut resumed, _) =
            TestRound::<SnakeGame>::load(Loading::resume(play.round.snapshot(), |_| ()).unwrap());
        resumed.send(Action::Resume);
        solution(0)[resumed.round.steps()..]
            .chars()
            .for_each(|letter| resumed.press(direction(letter)));
        let (result, mut progress) = (resumed.round.result(), Progress::default());
        assert_eq!((result.outcome, Rating::of(&result)), (Some(Outcome::Won), None));
        assert_eq!(
            (progress.apply(&result), progress),
            (Err(Uncounted::Assisted), Progress::default())
        );
        resumed.send(Action::Restart(start(3)));
        assert!(resumed.round.uncounted().is_none() && resumed.round.guide().is_none());
    }
}

#[test]
fn a_stored_round_keeps_its_help_and_waits_for_a_direction() {
    let fixture: Vec<(String, String)> =
        serde_json::from_str(include_str!("../fixtures/round-v3.json")).unwrap();
    let store = MemoryStore::default();
    fixture.iter().for_each(|(key, text)| store.set(key, text).unwrap());
    let data = open(&store);
    let mut helps = Vec::new();
    for round in data.index().continuable() {
        let snapshot = data.read_unfinished(round).unwrap();
        let help = snapshot.help;
        let (mut play, _) =
            TestRound::<SnakeGame>::load(Loading::resume(snapshot, |_| ()).unwrap());
        play.send(Action::Resume);
        assert_eq!((play.round.phase(), play.session.tick_period()), (Phase::Playing, None));
        assert_eq!(play.round.snapshot().help, help);
        helps.push((help, play.round.guide().is_some()));
    }
    helps.sort_by_key(|&(_, has_guide)| has_guide);
    assert_eq!(helps, [(Some(Help::Rewind), false), (Some(Help::Hint), true)]);
}

#[test]
fn only_a_lone_players_own_lost_snake_is_rewound() {
    let snake = lost::<SnakeGame>("mode=classic");
    let (mut race, _) =
        TestRound::<SnakeGame>::load(Loading::race(snake.round.replay(), |_| ()).unwrap());
    let (mut replay, _) =
        TestRound::<SnakeGame>::load(Loading::watch(snake.round.replay()).unwrap());
    race.ticks(1000);
    replay.ticks(1000);
    for play in
        [race, replay, TestRound::start("mode=classic"), lost("mode=arena&players=2&rivals=2")]
    {
        assert!(play.session.reduce(Action::Rewind(start(2)), 0.0).is_none());
    }
    assert!(lost::<Pong>("mode=match").session.reduce(Action::Rewind(start(2)), 0.0).is_none());
}

#[test]
fn a_stage_offers_its_hint_after_three_losses() {
    let (result, mut progress) = (lost_stage().round.result(), Progress::default());
    let offers = [(); 3].map(|()| {
        progress.count_loss(&result);
        progress.has_hint_for(&result)
    });
    assert_eq!((offers, progress.journey_totals().losses), ([false, false, true], 3));
}

#[test]
fn following_the_hint_wins_every_stage_and_the_route_holds_still() {
    for stage in 0..STAGES {
        let mut play = TestRound::<SnakeGame>::start(&format!("{}&pace=step", link(stage)));
        // Any round that has been lost will do.
        for letter in "UUUULLLLDDDDRRRRURDDDDDDDDDDDDDD".chars().cycle().take(2000) {
            play.press(direction(letter));
        }
        play.send(Action::Hint(start(2)));
        while play.round.phase() == Phase::Playing {
            let ahead = Vec::from_iter(play.round.guide().unwrap().states().cloned());
            assert!(ahead.len() == 10 || ahead[ahead.len() - 1].outcome().is_some());
            play.press(tricade::view::snake::route::way_between(play.game(), &ahead[0]).unwrap());
            assert!(
                play.round
                    .guide()
                    .unwrap()
                    .states()
                    .zip(&ahead[1..])
                    .all(|(now, before)| now == before)
            );
        }
        assert_eq!(play.game().outcome(), Some(Outcome::Won), "{stage}");
    }
}

#[test]
fn giving_up_a_rewound_round_adds_nothing_to_the_totals() {
    let mut tab = Tab::<SnakeGame>::open(&MemoryStore::default());
    tab.start("mode=classic", 1);
    while tab.round().phase() != Phase::Over {
        tab.change(|play| play.ticks(1));
    }
    let totals = tab.data.progress().totals(SnakeGame::ID);
    tab.send(Action::Rewind(start(2)));
    tab.show(None);
    tab.data.give_up(&tab.data.index().unfinished[0].clone());
    assert_eq!((totals.rounds, tab.data.progress().totals(SnakeGame::ID)), (1, totals));
}
