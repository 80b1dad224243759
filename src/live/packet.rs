//! What one device sends to another.

use serde::{Deserialize, Serialize};

use super::{Lobby, Presence, Update};
use crate::codec::to_bytes;
use crate::engine::PlayerName;

/// Every packet begins with it, and devices that differ in it do not play. It is a checksum of seeded
/// matches and their packets, and a test gives the new value when a rule, a rival or a packet changes.
pub const VERSION: u32 = 3_266_430_265;
/// In bytes.
pub const LARGEST_PACKET: usize = 4096;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Packet {
    /// From the host, with the time on its clock.
    Lobby {
        time: u64,
        lobby: Lobby,
    },
    /// A guest's answer to each of those.
    Reply(Reply),
    Frames {
        /// That of the match.
        number: u32,
        update: Box<Update>,
        /// The sender's latest checksum, after its place among those of the match.
        checksum: (u32, [u8; 4]),
    },
    Goodbye,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The time in the packet that it answers.
    pub to_time: u64,
    pub name: PlayerName,
    pub presence: Presence,
}

#[derive(Debug, PartialEq)]
pub enum PacketError {
    OtherVersion,
    Unreadable,
}

impl Packet {
    pub fn encode(&self) -> Vec<u8> {
        to_bytes(&(VERSION.to_le_bytes(), self))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, PacketError> {
        match bytes.split_first_chunk() {
            _ if bytes.len() > LARGEST_PACKET => Err(PacketError::Unreadable),
            Some((&version, _)) if version != VERSION.to_le_bytes() => {
                Err(PacketError::OtherVersion)
            }
            Some((_, body)) => postcard::from_bytes(body).or(Err(PacketError::Unreadable)),
            None => Err(PacketError::Unreadable),
        }
    }
}
