//! The simulated player of each game.

use tricade::engine::{Bot, Controller, Gesture, Random, Seat};
use tricade::games::pong::{Pong, PongBot};
use tricade::games::snake::{BoutPhase, SnakeGame, Strength, rival};
use tricade::live::LiveGame;
use tricade::round::Round;

/// How a simulated person plays a game.
pub trait Simulated: LiveGame {
    type Mind: Default;

    /// Is asked before every tick.
    fn gesture(
        round: &Round<Self>,
        seat: Seat,
        mind: &mut Self::Mind,
        random: &mut Random,
    ) -> Option<Gesture>;
    /// Whether the gesture can be seen in `after`. `None` if it would change nothing.
    fn shows(
        gesture: Gesture,
        before: &Round<Self>,
        after: &Round<Self>,
        seat: Seat,
    ) -> Option<bool>;
}

impl Simulated for SnakeGame {
    /// The step before which it has last decided.
    type Mind = usize;

    fn gesture(
        round: &Round<Self>,
        seat: Seat,
        decided: &mut usize,
        random: &mut Random,
    ) -> Option<Gesture> {
        let (game, body) = (round.game(), &round.game().bodies()[seat]);
        let is_moving = game.arena()?.phase == BoutPhase::Playing && body.is_alive();
        if !is_moving || *decided == round.steps() || random.below(4) > 0 {
            return None;
        }
        *decided = round.steps();
        let turn =
            rival::choose(game, seat, Strength::Easy).filter(|&turn| turn != body.heading)?;
        Some(Gesture::Press(Controller::First, turn))
    }

    fn shows(
        gesture: Gesture,
        before: &Round<Self>,
        after: &Round<Self>,
        seat: Seat,
    ) -> Option<bool> {
        let (Gesture::Press(_, turn), body) = (gesture, &after.game().bodies()[seat]) else {
            return None;
        };
        (body.is_alive() && before.seats().next_turn(seat).is_none())
            .then(|| after.seats().next_turn(seat) == Some(turn) || body.heading == turn)
    }
}

impl Simulated for Pong {
    type Mind = PongBot;

    fn gesture(
        round: &Round<Self>,
        seat: Seat,
        bot: &mut PongBot,
        _: &mut Random,
    ) -> Option<Gesture> {
        let (pong, chosen) = (round.game(), bot.next_move(round.game(), seat));
        let to = (pong.paddles[seat].centre.x + 1.5 * f64::from(chosen.slide))
            / pong.tuning.court_size.x;
        if chosen.swings {
            Some(Gesture::Act)
        } else {
            (chosen.slide != 0).then_some(Gesture::PointAt(to))
        }
    }

    fn shows(
        gesture: Gesture,
        before: &Round<Self>,
        after: &Round<Self>,
        seat: Seat,
    ) -> Option<bool> {
        let x = |round: &Round<Self>| round.game().paddles[seat].centre.x;
        (gesture != Gesture::Act).then(|| x(after) != x(before))
    }
}
