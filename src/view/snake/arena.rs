//! A match in words: who is who, who has cut off whom, and who has won.

use crate::engine::{Game, Seat};
use crate::games::snake::{BoutPhase, Fall, SnakeGame};
use crate::round::Round;
use crate::text::{Text, fill};
use crate::view::live::{player_name, winner_line};

/// A death is called out for this many moves, and for good once no player is left to distract.
const MOVES_PER_CALL: usize = 20;

pub fn name(round: &Round<SnakeGame>, seat: Seat, text: &Text) -> String {
    match round.seats().names().get(seat) {
        Some(name) => player_name(name, seat, text),
        None => for_seat(round.game(), seat, text.player_names, text.rival_names).into(),
    }
}

fn for_seat(
    game: &SnakeGame,
    seat: Seat,
    players: [&'static str; 4],
    rivals: [&'static str; 3],
) -> &'static str {
    match game.character(seat) {
        Some(character) => rivals[character as usize],
        None => players[seat],
    }
}

/// Who has taken the bout that has just ended, in words, and that snake's seat.
pub fn bout_result(round: &Round<SnakeGame>, text: &Text) -> Option<(&'static str, Option<Seat>)> {
    let BoutPhase::Decided { winner } = round.game().arena()?.phase else { return None };
    let words = match winner {
        None => text.draw,
        Some(seat) if round.seats().local_seats() == [seat] => text.you_win,
        Some(seat) => for_seat(round.game(), seat, text.player_wins, text.rival_wins),
    };
    Some((words, winner))
}

/// How the bout stands, if that is news.
pub fn news(round: &Round<SnakeGame>, text: &Text) -> Option<String> {
    let arena = round.game().arena()?;
    if round.game().outcome().is_some() {
        return None;
    }
    match bout_result(round, text) {
        Some((_, Some(seat))) if seat < round.seats().names().len() => {
            Some(winner_line(&name(round, seat, text), seat == round.seats().viewer(), text))
        }
        Some((words, _)) => Some(words.into()),
        None => arena.has_first_warning().then(|| text.walls_close_in.into()),
    }
}

/// A death in words.
pub struct Call {
    pub line: String,
    /// The snake that the line begins with.
    pub subject: Seat,
    pub names_two: bool,
    moves_ago: usize,
}

impl Call {
    fn is_recent(&self) -> bool {
        self.moves_ago < MOVES_PER_CALL
    }

    /// What a screen reader says of it and of the `state` of play. A death must not be read out again with
    /// each thing that follows it.
    pub fn with_report(&self, state: Option<String>) -> Option<String> {
        match state {
            Some(state) if self.moves_ago == 0 => Some(format!("{}. {state}", self.line)),
            Some(state) => Some(state),
            None => self.is_recent().then(|| self.line.clone()),
        }
    }
}

/// The latest death. While the rest of a bout is hurried, it is that of the last player.
pub fn latest_call(round: &Round<SnakeGame>, text: &Text) -> Option<Call> {
    let (game, arena) = (round.game(), round.game().arena()?);
    let are_players_out = !arena.has_living_player(game);
    let seats = 0..if are_players_out { game.players() } else { game.bodies().len() };
    let falls = seats.filter_map(|seat| Some((seat, arena.falls[seat]?)));
    let (victim, (fall, on_move)) = falls.rev().max_by_key(|&(_, (_, on_move))| on_move)?;
    let moves_ago = arena.moves() - on_move;
    let named = |seat, you: &str| {
        if round.seats().local_seats() == [seat] { you.into() } else { name(round, seat, text) }
    };
    let (template, subject, object) = match fall {
        Fall::HeadOn(other) if arena.falls[other] == Some((Fall::HeadOn(victim), on_move)) => {
            (text.met_head_on, victim, other)
        }
        Fall::HeadOn(other) => (text.beat_head_on, other, victim),
        Fall::CutOff(other) => (text.cut_them_off, other, victim),
        Fall::Wall => (text.hit_the_wall, victim, victim),
        Fall::OwnBody => (text.got_tangled, victim, victim),
    };
    let line = fill(
        template,
        &[("name", &named(subject, text.you)), ("other", &named(object, text.you_as_object))],
    );
    let call = Call { line, subject, names_two: subject != object, moves_ago };
    (call.is_recent() || are_players_out).then_some(call)
}
