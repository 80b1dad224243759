//! One device's part in a lobby and its matches. All times are in milliseconds from 1970, so that they go on
//! rising after a reload.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::guest::Guest;
use super::host::Host;
use super::packet::{PacketError, Reply};
use super::{
    DeviceId, FRAME, LiveGame, LiveMatch, Lobby, MatchView, Packet, Presence, RateLimit, Reach,
    Rematch, Ticket, Transport, Trouble,
};
use crate::engine::{Gesture, Options, PlayerName, Seed};

/// From each device. An honest one sends a quarter of that.
pub const MOST_PACKETS_PER_SECOND: u32 = 200;
const TICK_BETWEEN_MATCHES: u32 = 100;
/// The least time from one packet of each kind to the next.
const FRAMES_EVERY: f64 = 1.5 * FRAME as f64;
const LOBBY_EVERY: f64 = 250.0;
/// Nothing will repeat a goodbye, so it is sent this often at once.
const GOODBYES: usize = 3;

/// What the player asks of a room. One that does not apply changes nothing.
pub enum Command<G: LiveGame> {
    Rename(PlayerName),
    Choose(G::Config),
    Start,
    Gesture(Gesture),
    Pause(bool),
    /// The tab has been hidden, or is on show again.
    Hide(bool),
    Rematch,
    /// Goes from a result to the lobby.
    CloseResult,
}

/// A room as the screen needs it.
#[derive(Clone, PartialEq)]
pub struct RoomView<G: LiveGame> {
    pub device: DeviceId,
    /// `None` unless the device has a seat in it.
    pub lobby: Option<Rc<Lobby>>,
    /// The match on show, up to its result.
    pub live: Option<MatchView<G>>,
    pub is_paused: bool,
    pub wants_rematch: bool,
    pub trouble: Option<Trouble>,
    pub tick_period: u32,
}

enum Role {
    Host(Host),
    Guest(Guest),
}

pub struct Room<G: LiveGame> {
    transport: Rc<dyn Transport>,
    device: DeviceId,
    name: PlayerName,
    role: Role,
    /// It is kept after its end, since the others may still lack its last frames.
    live: Option<LiveMatch<G>>,
    last_match: u32,
    has_closed_result: bool,
    wants_rematch: bool,
    is_paused: bool,
    is_hidden: bool,
    /// A device of another version has called since the last one joined.
    has_met_other_version: bool,
    limits: BTreeMap<DeviceId, RateLimit>,
    last_tick: f64,
    frames_sent: f64,
    lobby_sent: f64,
}

impl<G: LiveGame> Room<G> {
    /// The host is the one whose `device` is [`DeviceId::HOST`], and only it uses the `seed`.
    pub fn new(transport: Rc<dyn Transport>, device: DeviceId, seed: Seed, now: f64) -> Self {
        let ticket = Ticket { saved: now, device, lobby: None, last_match: 0, live: None };
        Self::with_ticket(transport, ticket, seed, now)
    }

    pub fn with_ticket(transport: Rc<dyn Transport>, ticket: Ticket, seed: Seed, now: f64) -> Self {
        let Ticket { device, lobby, last_match, live, .. } = ticket;
        let lobby =
            lobby.filter(|lobby| lobby.has(DeviceId::HOST) && lobby.config::<G>().is_some());
        let role = if device == DeviceId::HOST {
            Role::Host(Host::new(lobby.unwrap_or_else(Host::empty_lobby::<G>), seed, now))
        } else {
            Role::Guest(Guest::new(lobby, now))
        };
        Self {
            transport,
            device,
            name: PlayerName::default(),
            role,
            live: live.and_then(|(fixture, log)| LiveMatch::with_log(fixture, log, device)),
            last_match,
            has_closed_result: false,
            wants_rematch: false,
            is_paused: false,
            is_hidden: false,
            has_met_other_version: false,
            limits: BTreeMap::new(),
            last_tick: now,
            frames_sent: 0.0,
            lobby_sent: 0.0,
        }
    }

    /// `None` if there is nothing to come back to.
    pub fn ticket(&self, now: f64) -> Option<Ticket> {
        (self.is_playing() || !self.trouble().is_some_and(Trouble::is_final)).then(|| Ticket {
            saved: now,
            device: self.device,
            lobby: self.lobby().cloned(),
            last_match: self.last_match,
            live: self.shown_match().map(|live| (live.fixture.clone(), live.log.clone())),
        })
    }

    pub fn view(&self) -> RoomView<G> {
        RoomView {
            device: self.device,
            lobby: self.lobby().filter(|lobby| lobby.has(self.device)).cloned().map(Rc::new),
            live: self.shown_match().map(LiveMatch::view),
            is_paused: self.is_paused && self.is_playing(),
            wants_rematch: self.wants_rematch,
            trouble: self.trouble(),
            tick_period: self.tick_period(),
        }
    }

    pub fn tick_period(&self) -> u32 {
        if self.is_playing() { FRAME } else { TICK_BETWEEN_MATCHES }
    }

    /// The match that is being played, or whose result is on show.
    pub fn shown_match(&self) -> Option<&LiveMatch<G>> {
        self.live.as_ref().filter(|live| !self.has_closed_result && live.trouble().is_none())
    }

    pub fn is_playing(&self) -> bool {
        self.live.as_ref().is_some_and(LiveMatch::is_under_way)
    }

    pub fn apply(&mut self, command: Command<G>, now: f64) {
        let is_playing = self.is_playing();
        match (command, &mut self.role, &mut self.live) {
            (Command::Rename(name), ..) => self.name = name,
            (Command::Choose(config), Role::Host(host), _) => host.lobby.options = config.query(),
            (Command::Start, Role::Host(host), _) => host.start::<G>(now),
            (Command::Gesture(gesture), _, Some(live)) => return live.handle(gesture),
            (Command::Pause(is_paused), ..) => self.is_paused = is_paused,
            (Command::Hide(is_hidden), ..) => self.is_hidden = is_hidden,
            (Command::Rematch, ..) if !is_playing => self.wants_rematch = true,
            (Command::CloseResult, ..) if !is_playing => self.close_result(),
            _ => {}
        }
        // The others hear of it at once, which matters if this is a tab's last moment awake.
        (self.frames_sent, self.lobby_sent) = (0.0, 0.0);
        self.tick(now);
        self.reply_to_host();
    }

    pub fn tick(&mut self, now: f64) {
        let (presence, passed) = (self.presence(), (now - self.last_tick).max(0.0));
        self.last_tick = now;
        match &mut self.role {
            Role::Host(host) => {
                host.tick(&self.name, presence, now);
                if host.lobby.rematch() == Rematch::Agreed {
                    host.start::<G>(now);
                }
            }
            Role::Guest(guest) => guest.tick(passed),
        }
        self.begin_new_match();
        if self.wants_rematch && self.lobby().is_some_and(|lobby| lobby.rematch() == Rematch::Off) {
            self.close_result();
        }
        if let Some(live) = &mut self.live {
            live.tick(now, self.is_paused || self.is_hidden);
        }
        let linked = self.transport.linked();
        self.limits.retain(|device, _| linked.contains(device));
        self.send(&linked, now);
        self.transport.seek(&self.sought(&linked, now), self.has_open_seat());
    }

    pub fn receive(&mut self, from: DeviceId, bytes: &[u8], now: f64) {
        if !self.limits.entry(from).or_insert(RateLimit::new(MOST_PACKETS_PER_SECOND)).allows(now) {
            return;
        }
        let is_from_host = from == DeviceId::HOST;
        match (Packet::decode(bytes), &mut self.role) {
            (Ok(Packet::Frames { number, update, checksum }), _) => {
                if let Some(live) = self.live.as_mut().filter(|live| live.fixture.number == number)
                {
                    live.receive(from, *update, checksum);
                }
            }
            (Ok(Packet::Lobby { time, lobby }), Role::Guest(guest)) if is_from_host => {
                if lobby.config::<G>().is_some() && guest.receive(time, lobby, now) {
                    self.begin_new_match();
                    self.reply_to_host();
                }
            }
            (Ok(Packet::Reply(reply)), Role::Host(host)) if !is_from_host => {
                self.has_met_other_version &= host.lobby.has(from);
                host.receive(from, reply, G::MOST_PLAYERS, now);
            }
            (Ok(Packet::Goodbye), role) => {
                match role {
                    Role::Host(host) => host.remove(from),
                    Role::Guest(guest) if is_from_host => guest.ending = Some(Trouble::Ended),
                    Role::Guest(_) => {}
                }
                if let Some(live) = &mut self.live {
                    live.give_up(from);
                }
            }
            (Err(PacketError::OtherVersion), Role::Host(_)) => self.has_met_other_version = true,
            (Err(PacketError::OtherVersion), Role::Guest(guest)) if is_from_host => {
                guest.ending = Some(Trouble::OtherVersion);
                self.transport.send(from, &Packet::Goodbye.encode());
            }
            _ => {}
        }
    }

    /// Tells the others that this device has gone. A host keeps its ticket, with which it can open the lobby
    /// again at the same link.
    pub fn leave(&mut self, now: f64) -> Option<Ticket> {
        for device in self.transport.linked().repeat(GOODBYES) {
            self.transport.send(device, &Packet::Goodbye.encode());
        }
        let Role::Host(host) = &mut self.role else { return None };
        host.remove_all();
        self.live = None;
        self.ticket(now)
    }

    fn close_result(&mut self) {
        (self.has_closed_result, self.wants_rematch) = (true, false);
    }

    fn reply_to_host(&self) {
        if let Role::Guest(guest) = &self.role
            && let Some(to_time) = guest.host_time
        {
            let reply = Reply { to_time, name: self.name.clone(), presence: self.presence() };
            self.transport.send(DeviceId::HOST, &Packet::Reply(reply).encode());
        }
    }

    fn lobby(&self) -> Option<&Lobby> {
        match &self.role {
            Role::Host(host) => Some(&host.lobby),
            Role::Guest(guest) => guest.lobby(),
        }
    }

    fn presence(&self) -> Presence {
        match self.shown_match() {
            Some(live) if live.is_under_way() => Presence::Playing,
            _ if self.is_hidden => Presence::Away,
            Some(_) if self.wants_rematch => Presence::WantsRematch,
            Some(_) => Presence::AtResult,
            None => Presence::InLobby,
        }
    }

    fn has_open_seat(&self) -> bool {
        matches!(&self.role, Role::Host(host) if host.lobby.members.len() < G::MOST_PLAYERS)
    }

    fn sought(&self, linked: &[DeviceId], now: f64) -> Vec<DeviceId> {
        match (&self.live, &self.role) {
            (Some(live), _) if live.is_under_way() => {
                // After a reload there is no connection at all, and no need to wait for a silence.
                if linked.is_empty() { live.other_devices() } else { live.silent_devices() }
            }
            (_, Role::Guest(guest)) => guest.sought(self.device, linked, now),
            (_, Role::Host(host)) => host.silent_guests(now),
        }
    }

    fn trouble(&self) -> Option<Trouble> {
        let of_match = self.live.as_ref().and_then(LiveMatch::trouble);
        match (&self.role, self.transport.reach()) {
            (Role::Guest(guest), reach) => {
                guest.trouble(self.device, G::MOST_PLAYERS, reach).or(of_match)
            }
            (Role::Host(_), _) if of_match.is_some() || !self.has_open_seat() => of_match,
            (Role::Host(_), _) if self.has_met_other_version => Some(Trouble::GuestOfOtherVersion),
            (Role::Host(_), Reach::NoTracker) => Some(Trouble::NoTracker),
            (Role::Host(_), Reach::NoRoute) => Some(Trouble::GuestWithoutRoute),
            (Role::Host(_), Reach::Trying | Reach::Listed) => None,
        }
    }

    fn begin_new_match(&mut self) {
        let fixture = self.lobby().and_then(|lobby| lobby.fixture.as_ref());
        if let Some(fixture) = fixture.filter(|fixture| fixture.number > self.last_match)
            && let Some(live) = LiveMatch::new(fixture.clone(), self.device)
        {
            (self.last_match, self.lobby_sent) = (fixture.number, 0.0);
            self.live = Some(live);
            (self.has_closed_result, self.wants_rematch, self.is_paused) = (false, false, false);
        }
    }

    fn send(&mut self, linked: &[DeviceId], now: f64) {
        if let Role::Host(host) = &self.role
            && now - self.lobby_sent >= LOBBY_EVERY
        {
            self.lobby_sent = now;
            let packet = Packet::Lobby { time: now as u64, lobby: host.lobby.clone() }.encode();
            for &device in linked {
                self.transport.send(device, &packet);
            }
        }
        if let Some(live) = &self.live
            && now - self.frames_sent >= FRAMES_EVERY
        {
            self.frames_sent = now;
            for (device, packet) in live.packets(now) {
                self.transport.send(device, &packet.encode());
            }
        }
    }
}
