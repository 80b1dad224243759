use std::rc::Rc;

use tricade::codec::FormatError;
use tricade::engine::{Direction, PackedStanding, Playable, PlayerName};
use tricade::games::pong::Pong;
use tricade::games::snake::SnakeGame;
use tricade::progress::Progress;
use tricade::replay::{Challenge, Player, Replay};
use tricade::round::{Action, Daily, Loading, Phase};
use tricade::route::{GameId, Route, Sent};
use tricade::storage::{MemoryStore, SaveData};
use tricade::text::Language;
use tricade::view::challenge::{caption, headline};
use tricade::view::links::{LinkFit, Links, SharedRound};
use tricade::view::snake::directness::{Directness, squares};

use crate::journey::direction;
use crate::support::{TestRound, mouse_play, start, watched};

const SITE: &str = "https://example.github.io/tricade/";

fn player(id: u32, name: &str) -> Player {
    Player { id: Some(id), name: PlayerName::new(name) }
}

fn points(score: u32) -> PackedStanding {
    PackedStanding { score, tiebreak: None }
}

fn wins(challenge: &Challenge) -> [u32; 2] {
    challenge.answers.as_ref().unwrap().wins
}

fn links<G: Playable>(play: &TestRound<G>, challenge: Challenge) -> Links {
    SharedRound::new(&play.round.replay(), play.game().standing().pack(), SITE.into())
        .as_challenge(challenge)
}

fn opened(link: &str) -> Result<Replay, FormatError> {
    let Ok(Route::Sent(Sent::Challenge, code)) = Route::parse(&link[SITE.len()..]) else {
        panic!("{link}")
    };
    Replay::decode(&code)
}

fn racing<G: Playable>(link: &str) -> TestRound<G> {
    TestRound::load(Loading::race(Rc::new(opened(link).unwrap()), |_| {}).unwrap()).0
}

#[test]
fn the_running_score_follows_the_two_players_and_nobody_else() {
    let (ann, bo) = (player(1, "Ann"), player(2, "Bo"));
    let second = Challenge::sent_by(ann.clone()).reply(bo.clone(), points(5), points(3));
    let third = second.reply(ann.clone(), points(5), points(5));
    let fourth = third.reply(bo.clone(), points(6), points(5));
    let fifth = fourth.reply(ann.clone(), points(9), points(6));
    assert_eq!([&second, &third, &fourth, &fifth].map(wins), [[1, 0], [0, 1], [2, 0], [1, 2]]);

    let lost_by = |racer| wins(&fourth.reply(racer, points(0), points(6)));
    assert_eq!([player(1, "Annie"), player(7, "Ann")].map(lost_by), [[0, 3]; 2]);
    assert_eq!([player(7, "Cy"), player(7, ""), bo].map(lost_by), [[0, 1]; 3]);
}

#[test]
fn a_challenge_survives_chat_apps_and_a_cut_one_says_so() {
    let play = watched::<SnakeGame>("mode=journey&stage=3&seed=1", 1000);
    let link = links(&play, Challenge::sent_by(player(1, "Ann"))).main;
    let whole = opened(&link).unwrap();
    assert_eq!(whole.with_challenge(None), *play.round.replay());
    let (start, end) = link.split_at(90);
    for marred in [
        format!("{link})."),
        format!("{start}%0A%3E%20{end}"),
        format!("{link}?fbclid=x"),
        link.replace("#/c", "%23%2Fc"),
    ] {
        assert_eq!(opened(&marred).as_ref(), Ok(&whole));
    }
    for length in SITE.len() + "#/challenge/".len()..link.len() {
        assert_eq!(opened(&link[..length]), Err(FormatError::Cut), "{length}");
    }
    assert_eq!(opened(&link.replace("/ch1-", "/ch2-")), Err(FormatError::Newer));
}

#[test]
fn a_long_ball_game_is_sent_as_a_claim_that_a_race_takes_for_its_target() {
    let replay = Replay::decode(&mouse_play(125.0)).unwrap();
    let claim = PackedStanding { score: 7, tiebreak: Some(4) };
    let sent = SharedRound::new(&replay, claim, SITE.into())
        .as_challenge(Challenge::sent_by(player(1, "Ann")));
    assert!(sent.fit == LinkFit::Unproved && sent.main.len() < 200);
    let race = racing::<Pong>(&sent.main).round;
    assert_eq!(
        (race.summary().seed, race.status().race.unwrap().to_beat.pack()),
        (replay.seed, claim)
    );
}

#[test]
fn a_long_round_of_snake_keeps_its_replay_while_any_link_can_hold_it() {
    let fits = [500, 20_000, 80_000].map(|steps| {
        let sent = links(
            &watched::<SnakeGame>("mode=wrap&size=large&seed=1", steps),
            Challenge::default(),
        );
        assert!(opened(&sent.short).unwrap().claim().is_some() && sent.short.len() < 200);
        (sent.fit, opened(&sent.main).unwrap().claim().is_some())
    });
    assert_eq!(
        fits,
        [(LinkFit::Anywhere, false), (LinkFit::Long, false), (LinkFit::Unproved, true)]
    );
}

#[test]
fn an_unfinished_race_keeps_its_challenge() {
    let sent = Challenge::sent_by(player(1, "Ann"));
    let mut race = racing::<SnakeGame>(
        &links(&watched::<SnakeGame>("mode=wrap&seed=1", 50), sent.clone()).main,
    );
    race.ticks(40);
    let store = MemoryStore::default();
    SaveData::open(Some(Box::new(store.clone())), 20_000).save_unfinished(&race.round.snapshot());
    let saved =
        SaveData::open(Some(Box::new(store)), 20_000).read_matching(|_| true).next().unwrap();
    let resumed = TestRound::<SnakeGame>::load(Loading::resume(saved, |_| {}).unwrap()).0;
    assert_eq!(resumed.round.challenge().map(Rc::as_ref), Some(&sent));
}

#[test]
fn racing_todays_daily_counts_as_a_try_at_it_and_the_best_try_is_remembered() {
    let daily = Daily::of(GameId::Snake, start(0).today);
    let rival = watched::<SnakeGame>(&format!("mode=daily&pace=step&day={}", daily.day), 1000);
    let mut race = racing::<SnakeGame>(&links(&rival, Challenge::default()).main);
    let mut progress = Progress::default();
    for (id, moves) in [(1, 30), (2, 1000), (3, 40)] {
        race.send(Action::Restart(start(id)));
        for [turn, _] in rival.round.replay().inputs.iter().take(moves) {
            let ways = [
                race.game().body().heading,
                Direction::Up,
                Direction::Right,
                Direction::Down,
                Direction::Left,
            ];
            race.press(ways[turn as usize]);
        }
        assert_eq!(race.round.phase() == Phase::Over, id == 2);
        progress.apply(&race.round.result()).unwrap();
        progress.count_try(&race.round.summary());
    }
    let tries = progress.tries(daily).unwrap();
    assert_eq!((tries.count, tries.best, progress.streak(daily.day, false)), (3, Some(2), 1));
    assert_eq!(progress.tries(Daily::of(GameId::Snake, daily.day + 1)), None);
}

#[test]
fn a_square_tells_a_direct_way_from_a_detour() {
    let after = |moves: &str| {
        let mut play = TestRound::<SnakeGame>::start("mode=classic&pace=step&seed=1");
        moves.chars().for_each(|letter| play.press(direction(letter)));
        squares(&play.round.replay())
    };
    // Classic's first food is five down and seven to the left.
    assert_eq!(after("DDDDDLLLLLL"), []);
    assert_eq!(after("DDDDDLLLLLLL"), [Directness::Direct]);
    assert_eq!(after("RRDDDDDLLLLLLLLL"), [Directness::Detour]);
    assert_eq!(after("RRRRRRRRRDDDDDLLLLLLLLLLLLLLLL"), [Directness::Roundabout]);
}

#[test]
fn the_first_format_of_a_challenge_still_opens() {
    let text = Language::English.text();
    let [reply, unproved] =
        Vec::from_iter(include_str!("../fixtures/challenges-v1.txt").lines())[..]
    else {
        panic!("the fixture has two lines")
    };
    let race = racing::<SnakeGame>(&format!("{SITE}{reply}")).round;
    assert_eq!(
        caption(race.challenge().unwrap(), race.status().race.unwrap().to_beat, "Snake", text),
        "Tricade's Snake: Player B 64 moves · Player A 4 points. Races won: Player B 1–0 Player A. Your turn."
    );
    let race = racing::<Pong>(&format!("{SITE}{unproved}")).round;
    let words =
        headline(&race.challenge().unwrap().sender, race.status().race.unwrap().to_beat, text);
    assert_eq!(words.concat(), "玩家 won 7–3");
}
