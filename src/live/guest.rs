//! A guest's side of a lobby: what the host last said, and how long ago. All times are in milliseconds.

use super::host::SILENCE;
use super::{DeviceId, Lobby, Presence, Reach, Trouble};

/// After this long without the host, the guest is told which step has failed.
const EXPLAIN_AFTER: f64 = 15_000.0;
/// After this long it stops calling. A host's phone may sleep for some minutes while the link is sent.
const LONGEST_WAIT: f64 = 300_000.0;
/// Guests call each other for this long after one has come or gone. Two that cannot connect play through
/// the host.
const TIME_TO_MEET: f64 = 30_000.0;

pub struct Guest {
    /// `None` until the host has been heard.
    lobby: Option<Lobby>,
    /// The time in the host's latest packet, since this page was loaded.
    pub host_time: Option<u64>,
    /// How long the host has been silent, while this device was awake.
    silent_for: f64,
    members_changed: f64,
    /// Why there will be no more from the host.
    pub ending: Option<Trouble>,
}

impl Guest {
    pub fn new(lobby: Option<Lobby>, now: f64) -> Self {
        Self { lobby, host_time: None, silent_for: 0.0, members_changed: now, ending: None }
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// `passed` is the time since the last tick. A silent host is shown as away, and its match as over.
    pub fn tick(&mut self, passed: f64) {
        self.silent_for += passed.min(SILENCE);
        if self.silent_for > SILENCE
            && let Some(lobby) = &mut self.lobby
        {
            for member in &mut lobby.members {
                if member.device == DeviceId::HOST || member.presence == Presence::Playing {
                    member.presence = Presence::Away;
                }
            }
        }
        if self.silent_for > LONGEST_WAIT {
            self.ending.get_or_insert(Trouble::Abandoned);
        }
    }

    /// Returns whether it is the latest word from the host.
    pub fn receive(&mut self, time: u64, lobby: Lobby, now: f64) -> bool {
        if Some(time) <= self.host_time || self.ending.is_some() {
            return false;
        }
        let devices =
            |lobby: &Lobby| Vec::from_iter(lobby.members.iter().map(|member| member.device));
        if self.lobby.as_ref().map(devices) != Some(devices(&lobby)) {
            self.members_changed = now;
        }
        (self.lobby, self.host_time, self.silent_for) = (Some(lobby), Some(time), 0.0);
        true
    }

    /// The devices that `own` is to call.
    pub fn sought(&self, own: DeviceId, linked: &[DeviceId], now: f64) -> Vec<DeviceId> {
        match &self.lobby {
            _ if self.ending.is_some() => Vec::new(),
            _ if self.lacks_host() => vec![DeviceId::HOST],
            Some(lobby) if lobby.has(own) && now - self.members_changed < TIME_TO_MEET => {
                let members = lobby.members.iter().map(|member| member.device);
                members.filter(|device| *device != own && !linked.contains(device)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// `seats` is how many the lobby has.
    pub fn trouble(&self, own: DeviceId, seats: usize, reach: Reach) -> Option<Trouble> {
        let is_full = |lobby: &Lobby| !lobby.has(own) && lobby.members.len() == seats;
        self.ending.or(match reach {
            _ if !self.lacks_host() => {
                self.lobby.as_ref().is_some_and(is_full).then_some(Trouble::Full)
            }
            Reach::NoTracker => Some(Trouble::NoTracker),
            _ if self.silent_for < EXPLAIN_AFTER => None,
            Reach::Trying => Some(Trouble::NoTracker),
            Reach::Listed => Some(Trouble::NoAnswer),
            Reach::NoRoute => Some(Trouble::NoRoute),
        })
    }

    fn lacks_host(&self) -> bool {
        self.host_time.is_none() || self.silent_for > SILENCE
    }
}
