//! The Arena's rivals: their habits, the Master, and the calls of their deaths.

use strum::VariantArray;
use tricade::engine::Direction::{self, *};
use tricade::engine::{Controller, Game, Gesture};
use tricade::games::snake::{Character, Fall, SnakeGame, Strength};
use tricade::round::Action;
use tricade::text::Language;
use tricade::view::snake::arena::latest_call;

use crate::bouts::{Manner, manner, master_against_hard};
use crate::support::{TestRound, watched};

/// Two players at the step pace, from (8, 17) facing right and (12, 3) facing left. No food is in their way.
fn after_turns(turns: &[[Option<Direction>; 2]]) -> TestRound<SnakeGame> {
    let mut play = TestRound::<SnakeGame>::start("mode=arena&players=2&seed=2");
    play.ticks(3);
    for turns in turns {
        for (turn, controller) in turns.iter().zip([Controller::First, Controller::Second]) {
            if let Some(turn) = *turn {
                play.send(Action::Gesture(Gesture::Press(controller, turn)));
            }
        }
        let moves = play.game().arena().unwrap().moves();
        while play.game().arena().unwrap().moves() == moves {
            play.ticks(1);
        }
    }
    play
}

fn call(play: &TestRound<SnakeGame>) -> String {
    latest_call(&play.round, Language::English.text()).unwrap().line
}

fn straight(moves: usize) -> Vec<[Option<Direction>; 2]> {
    vec![[None; 2]; moves]
}

#[test]
fn a_death_is_called_out_with_who_caused_it() {
    let wall = [vec![[None, Some(Up)]], straight(3)].concat();
    assert_eq!(call(&after_turns(&wall)), "Player 2 hit the wall");

    let tangle = [[Some(Up), None], [Some(Left), None], [Some(Down), None]];
    assert_eq!(call(&after_turns(&tangle)), "Player 1 got in a tangle");

    let charge = [straight(2), vec![[Some(Up), Some(Down)]], straight(6)].concat();
    assert_eq!(call(&after_turns(&charge)), "Player 1 and Player 2 met head-on");

    // They pass in neighbouring columns, and the second turns into the first one's side.
    let pass = [
        straight(2),
        vec![[Some(Up), None], [None, Some(Down)]],
        straight(7),
        vec![[None, Some(Right)]],
    ]
    .concat();
    assert_eq!(call(&after_turns(&pass)), "Player 1 cut Player 2 off");
}

#[test]
fn a_lone_player_is_you_and_their_death_stays_called_while_the_bout_is_hurried() {
    let mut play = TestRound::<SnakeGame>::start("mode=arena&seed=1");
    play.press(Down);
    play.ticks(60);
    assert_eq!(call(&play), "You hit the wall");
}

#[test]
fn every_dead_snake_has_a_fall_and_most_of_the_rivals_have_a_culprit() {
    let mut falls = Vec::new();
    for seed in 0..4 {
        let mut play =
            watched::<SnakeGame>(&format!("mode=arena&rivals=3&size=small&seed={seed}"), 0);
        while play.game().outcome().is_none() {
            play.ticks(1);
            let arena = play.game().arena().unwrap();
            for (seat, (body, fall)) in play.game().bodies().iter().zip(arena.falls).enumerate() {
                assert_eq!(body.is_alive(), fall.is_none());
                assert!(
                    !matches!(fall, Some((Fall::CutOff(by) | Fall::HeadOn(by), _)) if by == seat)
                );
                falls.extend(
                    fall.filter(|&(_, on_move)| on_move == arena.moves()).map(|(fall, _)| fall),
                );
            }
        }
    }
    let caused =
        falls.iter().filter(|fall| matches!(fall, Fall::CutOff(_) | Fall::HeadOn(_))).count();
    assert!(caused * 2 > falls.len(), "{caused} of {}", falls.len());
}

#[test]
fn each_habit_shows_in_how_its_rival_moves() {
    for strength in [Strength::Easy, Strength::Normal, Strength::Hard] {
        let [plain, own]: [[Manner; 3]; 2] =
            [false, true].map(|habits| manner(strength, habits, 8));
        for (index, character) in Character::VARIANTS.iter().enumerate() {
            let shows = match character {
                Character::Dotty => own[index].turns > plain[index].turns * 1.2,
                Character::Bandit => own[index].from_others < plain[index].from_others * 0.9,
                Character::Zip => own[index].retreats > plain[index].retreats * 1.3,
            };
            assert!(
                shows,
                "{strength:?} {character:?}: {:?} against {:?}",
                own[index], plain[index]
            );
        }
    }
}

#[test]
fn the_master_beats_hard_from_both_places() {
    let [first, second] = [0, 1].map(|place| master_against_hard("size=small", place, 1));
    assert!(first[0] > first[1] && second[0] > second[1], "{first:?} {second:?}");
}
