//! One attempt to connect to another device, and the connection that comes of it. All times are in
//! milliseconds.

use std::rc::Rc;

use super::peer::Peer;
use crate::live::DeviceId;

/// An offer is announced again after the first time, and at doubling intervals up to the second.
const FIRST_REPEAT: f64 = 2500.0;
const LONGEST_REPEAT: f64 = 10_000.0;
/// The addresses in an older offer may have lapsed.
const LIFE_OF_OFFER: f64 = 60_000.0;
/// For each step of connecting.
const LONGEST_STEP: f64 = 10_000.0;

#[derive(PartialEq)]
pub enum CallState {
    /// Its offer or its answer is being made.
    Preparing,
    Offered {
        sealed: String,
        next_repeat: f64,
        interval: f64,
    },
    /// The device that was called keeps its answer, in case the offer comes again.
    Answered {
        sealed: Option<String>,
    },
    Open,
}

pub struct Call {
    pub id: u64,
    pub device: DeviceId,
    pub is_outgoing: bool,
    pub peer: Rc<Peer>,
    pub state: CallState,
    /// When it came into that state.
    pub since: f64,
}

impl Call {
    pub fn enter(&mut self, state: CallState, now: f64) {
        (self.state, self.since) = (state, now);
    }

    pub fn offer(&mut self, sealed: String, now: f64) {
        self.enter(CallState::Offered { sealed, next_repeat: now, interval: FIRST_REPEAT }, now);
    }

    /// The offer, if it is time to announce it.
    pub fn due_offer(&mut self, now: f64) -> Option<String> {
        let CallState::Offered { sealed, next_repeat, interval } = &mut self.state else {
            return None;
        };
        if now < *next_repeat {
            return None;
        }
        (*next_repeat, *interval) = (now + *interval, (2.0 * *interval).min(LONGEST_REPEAT));
        Some(sealed.clone())
    }

    pub fn waiting_offer(&self) -> Option<&str> {
        if let CallState::Offered { sealed, .. } = &self.state { Some(sealed) } else { None }
    }

    /// Whether it is still under way, or so new that its device may not have been heard yet.
    pub fn makes_another_needless(&self, now: f64) -> bool {
        if self.state == CallState::Open {
            now - self.since < FIRST_REPEAT
        } else {
            self.is_outgoing
        }
    }

    pub fn is_over(&self, is_sought: bool, now: f64) -> bool {
        match self.state {
            CallState::Open => !self.peer.is_open(),
            CallState::Offered { .. } if is_sought => now - self.since > LIFE_OF_OFFER,
            _ => now - self.since > LONGEST_STEP,
        }
    }
}
