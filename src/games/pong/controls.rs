//! Who moves which paddle.

use super::opponent::{AUTOPILOT, anticipate, follow};
use super::{COURT, Mode, Moves, Pong};
use crate::engine::{Controls, Gesture, Playable, Player, Strength};
use crate::games::court::{End, Slider};

/// Indexed by `End`.
#[derive(Clone, Default)]
pub struct PongControls([Slider; 2]);

impl PongControls {
    fn next_move(&mut self, pong: &Pong, end: End) -> i16 {
        self.0[end as usize].next_move(&pong.paddles[end as usize], COURT.x, pong.key_speed())
    }
}

impl Playable for Pong {
    type Controls = PongControls;
}

impl Controls<Pong> for PongControls {
    fn handle(&mut self, pong: &Pong, gesture: Gesture) {
        let end = match gesture {
            Gesture::ReleaseAll => {
                *self = Self::default();
                return;
            }
            // The mouse is nobody's here, and a nudge must not move a player's paddle.
            Gesture::PointAt(_) if pong.config.mode == Mode::Versus => return,
            Gesture::Press(Player::Second, _)
            | Gesture::Hold(Player::Second, _)
            | Gesture::Release(Player::Second, _)
            | Gesture::Drag(Player::Second, _)
                if pong.config.mode == Mode::Versus =>
            {
                End::Top
            }
            _ => End::Bottom,
        };
        self.0[end as usize].handle(gesture, &pong.paddles[end as usize], COURT.x);
    }

    fn next_input(&mut self, pong: &Pong) -> Moves {
        let top = if pong.config.mode == Mode::Versus {
            self.next_move(pong, End::Top)
        } else {
            computer(pong)
        };
        [self.next_move(pong, End::Bottom), top]
    }

    fn autopilot(&mut self, pong: &Pong) -> Moves {
        [anticipate(pong, End::Bottom, &AUTOPILOT), computer(pong)]
    }
}

fn computer(pong: &Pong) -> i16 {
    match pong.config.mode {
        Mode::Classic => follow(pong),
        Mode::Match(strength) => anticipate(pong, End::Top, &strength.into()),
        Mode::Versus => anticipate(pong, End::Top, &Strength::Normal.into()),
    }
}
