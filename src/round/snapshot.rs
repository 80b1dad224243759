//! A round as plain data, for saving and sharing.

use std::rc::Rc;

use super::Pilot;
use crate::replay::Replay;
use crate::route::Query;

/// A round as far as it has been played, with all that is needed to carry on.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub replay: Rc<Replay>,
    pub pilot: Pilot,
    /// The link's seed and autopilot, which decide what a restart does.
    pub extras: Query,
    /// The round that is being raced.
    pub rival: Option<Rc<Replay>>,
}
