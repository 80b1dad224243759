//! What a room needs of the network. `platform/live/` has it over WebRTC, and the tests simulate it.

use serde::{Deserialize, Serialize};

/// One device in one lobby. A guest's is random, and outlasts a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DeviceId(pub u64);

impl DeviceId {
    pub const HOST: Self = Self(0);
}

/// How far the attempts to connect have come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// No tracker has answered or failed yet.
    Trying,
    NoTracker,
    /// A tracker has this device on its list.
    Listed,
    /// Another device has answered or called, but the two could not connect.
    NoRoute,
}

/// Carries packets between devices, in any order or not at all. Those that arrive go to
/// [`Room::receive`](super::Room::receive).
pub trait Transport {
    /// Drops the packet unless that device is [linked](Self::linked).
    fn send(&self, to: DeviceId, packet: &[u8]);
    /// The devices to which there is a connection, even one that has gone silent.
    fn linked(&self) -> Vec<DeviceId>;
    /// Is called on every tick, with the devices to connect to anew, and whether newcomers are to find
    /// this one.
    fn seek(&self, devices: &[DeviceId], has_open_seat: bool);
    fn reach(&self) -> Reach;
}
