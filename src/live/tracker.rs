//! The WebTorrent tracker protocol: JSON over a WebSocket.
//!
//! A tracker passes each offer to some device on its list for the topic, and an answer back to the device
//! that offered. What it takes for a session description is an encrypted [`Greeting`].

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::DeviceId;
use crate::codec::to_bytes;

/// In bytes.
pub const LARGEST_MESSAGE: usize = 16_384;
pub const MOST_MESSAGES_PER_SECOND: u32 = 50;
/// An offer cannot be addressed, so it goes out once for each device that may be on the list.
const COPIES: usize = 6;
/// The characters in a topic and in an id.
pub const ID_LENGTH: usize = 20;

/// An offer or an answer, before it is encrypted. The order of the fields is the same in every release, so
/// that two releases can connect and find that they differ.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Greeting {
    /// Random, and the same in an offer and its answer.
    pub call: u64,
    pub from: DeviceId,
    pub to: DeviceId,
    pub description: String,
}

impl Greeting {
    pub fn encode(&self) -> Vec<u8> {
        to_bytes(self)
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

/// What a tracker needs in order to pass an answer back.
#[derive(Clone, Debug, PartialEq)]
pub struct ReturnAddress {
    peer_id: String,
    offer_id: String,
}

#[derive(Debug, PartialEq)]
pub enum FromTracker {
    /// It has taken an announcement.
    Listed,
    Offer {
        sealed: String,
        from: ReturnAddress,
    },
    Answer {
        sealed: String,
    },
}

#[derive(Deserialize)]
struct Message {
    info_hash: String,
    interval: Option<f64>,
    peer_id: Option<String>,
    offer_id: Option<String>,
    offer: Option<Description>,
    answer: Option<Description>,
}

#[derive(Deserialize)]
struct Description {
    sdp: String,
}

/// This device on one tracker's list.
pub struct Listing {
    /// A hash of the secret.
    pub topic: String,
    pub peer_id: String,
}

/// A number as the protocol's id.
pub fn id(number: u64) -> String {
    format!("{number:0ID_LENGTH$}")
}

impl Listing {
    /// `None` for anything but a message on this topic.
    pub fn read(&self, text: &str) -> Option<FromTracker> {
        if text.len() > LARGEST_MESSAGE {
            return None;
        }
        let message: Message = serde_json::from_str(text).ok()?;
        if message.info_hash != self.topic {
            None
        } else if let Some(offer) = message.offer {
            let from = ReturnAddress { peer_id: message.peer_id?, offer_id: message.offer_id? };
            Some(FromTracker::Offer { sealed: offer.sdp, from })
        } else if let Some(answer) = message.answer {
            Some(FromTracker::Answer { sealed: answer.sdp })
        } else {
            message.interval.map(|_| FromTracker::Listed)
        }
    }

    /// Puts this device on the list, and sends the offer if there is one. Its copies take ids from
    /// `first_id` on.
    pub fn announce(&self, sealed_offer: Option<&str>, first_id: u64) -> String {
        let copy = |(sdp, number): (&str, u64)| json!({ "offer_id": id(first_id.wrapping_add(number)), "offer": { "type": "offer", "sdp": sdp } });
        let offers =
            Vec::from_iter(sealed_offer.into_iter().cycle().take(COPIES).zip(0..).map(copy));
        json!({
            "action": "announce",
            "info_hash": self.topic,
            "peer_id": self.peer_id,
            "uploaded": 0,
            "downloaded": 0,
            "left": 1,
            "numwant": offers.len(),
            "offers": offers,
        })
        .to_string()
    }

    pub fn answer(&self, sealed_answer: &str, to: &ReturnAddress) -> String {
        json!({
            "action": "announce",
            "info_hash": self.topic,
            "peer_id": self.peer_id,
            "to_peer_id": to.peer_id,
            "offer_id": to.offer_id,
            "answer": { "type": "answer", "sdp": sealed_answer },
        })
        .to_string()
    }
}
