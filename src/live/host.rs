//! The host's side of a lobby: who has a seat, and when a match begins. All times are in milliseconds.

use std::collections::BTreeMap;

use super::lobby::config_for;
use super::packet::Reply;
use super::{DeviceId, Fixture, LiveGame, Lobby, Member, Presence};
use crate::engine::{Options, PlayerName, Seed};

/// A hidden tab ticks only once a second, so a shorter silence means nothing.
pub const SILENCE: f64 = 3000.0;
/// A silent guest loses the seat after this long, or at once if another is waiting for it.
const SEAT_KEPT_FOR: f64 = 15_000.0;

pub struct Host {
    pub lobby: Lobby,
    /// For each guest, when the latest packet that it has answered was sent.
    answered: BTreeMap<DeviceId, f64>,
    /// Each match's seed follows from it.
    seed: Seed,
}

impl Host {
    pub fn new(lobby: Lobby, seed: Seed, now: f64) -> Self {
        let answered =
            lobby.members.iter().skip(1).map(|guest| (guest.device, now - SILENCE)).collect();
        Self { lobby, answered, seed }
    }

    pub fn empty_lobby<G: LiveGame>() -> Lobby {
        let host = Member {
            device: DeviceId::HOST,
            name: PlayerName::default(),
            delay: 0,
            presence: Presence::InLobby,
        };
        Lobby { members: vec![host], options: G::usual_options().query(), fixture: None }
    }

    pub fn tick(&mut self, name: &PlayerName, presence: Presence, now: f64) {
        let host = &mut self.lobby.members[0];
        (host.name, host.presence) = (name.clone(), presence);
        self.remove_silent(SEAT_KEPT_FOR, now);
        for guest in &mut self.lobby.members[1..] {
            if now - self.answered[&guest.device] > SILENCE {
                guest.presence = Presence::Away;
            }
        }
    }

    /// Gives a newcomer a seat, if one of the `seats` is free.
    pub fn receive(&mut self, device: DeviceId, reply: Reply, seats: usize, now: f64) {
        let sent = reply.to_time as f64;
        let answered = self.answered.get(&device).copied();
        if !(now - SILENCE..=now).contains(&sent) || answered.is_some_and(|last| sent < last) {
            return;
        }
        if !self.lobby.has(device) && self.lobby.members.len() == seats {
            self.remove_silent(SILENCE, now);
        }
        let Reply { name, presence, .. } = reply;
        let (members, delay) = (&mut self.lobby.members, (now - sent) as u16);
        if let Some(member) = members.iter_mut().find(|member| member.device == device) {
            // A second reply to one packet brings news, and says nothing of the delay.
            let delay =
                if answered == Some(sent) { member.delay } else { (3 * member.delay + delay) / 4 };
            *member = Member { device, name, presence, delay };
        } else if members.len() < seats {
            members.push(Member { device, name, presence, delay });
        } else {
            return;
        }
        self.answered.insert(device, sent);
    }

    pub fn remove(&mut self, device: DeviceId) {
        if self.answered.remove(&device).is_some() {
            self.lobby.members.retain(|member| member.device != device);
        }
    }

    pub fn remove_all(&mut self) {
        self.answered.clear();
        self.lobby.members.truncate(1);
    }

    pub fn silent_guests(&self, now: f64) -> Vec<DeviceId> {
        self.silent_for(SILENCE, now)
    }

    /// Begins a match between those who are ready, if there are enough.
    pub fn start<G: LiveGame>(&mut self, now: f64) {
        let lobby = &mut self.lobby;
        if !lobby.can_start() {
            return;
        }
        let players =
            Vec::from_iter(lobby.ready().map(|member| (member.device, member.name.clone())));
        let Some(config) = config_for::<G>(&lobby.options, players.len()) else { return };
        for member in lobby.members.iter_mut().filter(|member| member.presence.can_begin()) {
            member.presence = Presence::Playing;
            // A reply that is still on its way would say that its guest is in the lobby.
            self.answered.entry(member.device).and_modify(|answered| *answered = now);
        }
        let number = lobby.fixture.as_ref().map_or(1, |last| last.number + 1);
        let seed = self.seed.wrapping_add(number.into());
        lobby.fixture = Some(Fixture { number, seed, options: config.query(), players });
    }

    fn silent_for(&self, time: f64, now: f64) -> Vec<DeviceId> {
        let silent = self.answered.iter().filter(|&(_, answered)| now - answered > time);
        silent.map(|(&device, _)| device).collect()
    }

    fn remove_silent(&mut self, time: f64, now: f64) {
        for device in self.silent_for(time, now) {
            self.remove(device);
        }
    }
}
