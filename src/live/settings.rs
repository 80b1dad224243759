//! `network.json`, in which a site names its trackers and its STUN and TURN servers.

use serde::{Deserialize, Serialize};

use super::Trouble;

const MOST_TRACKERS: usize = 8;

#[derive(Debug, PartialEq, Deserialize)]
pub struct NetworkSettings {
    pub trackers: Vec<String>,
    #[serde(flatten)]
    rtc: RtcConfiguration,
}

/// The part that goes to `RTCPeerConnection`, which checks it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct RtcConfiguration {
    #[serde(default)]
    ice_servers: Vec<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ice_transport_policy: Option<String>,
}

impl NetworkSettings {
    pub fn read(json: &str) -> Result<Self, Trouble> {
        let settings: Self = serde_json::from_str(json).or(Err(Trouble::BadSettings))?;
        let is_socket = |url: &String| url.starts_with("wss://") || url.starts_with("ws://");
        match settings.trackers.len() {
            0 => Err(Trouble::TurnedOff),
            1..=MOST_TRACKERS if settings.trackers.iter().all(is_socket) => Ok(settings),
            _ => Err(Trouble::BadSettings),
        }
    }

    /// As JSON.
    pub fn rtc_configuration(&self) -> String {
        serde_json::to_string(&self.rtc).expect("plain data always serialises")
    }
}
