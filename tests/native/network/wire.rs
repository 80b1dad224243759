//! A seeded transport that delays, loses and reorders packets.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use tricade::engine::Random;
use tricade::live::{DeviceId, Reach, Transport};

#[derive(Clone, Copy)]
pub struct Conditions {
    /// In milliseconds, as the jitter is, by which each packet is early or late at most.
    pub round_trip: f64,
    pub jitter: f64,
    /// In a hundred packets.
    pub lost: usize,
}

pub const FAIR: Conditions = Conditions { round_trip: 100.0, jitter: 20.0, lost: 2 };
pub const POOR: Conditions = Conditions { round_trip: 300.0, jitter: 20.0, lost: 10 };
/// One packet in this many is held up for two packets' time, and so arrives after later ones.
const REORDERED: usize = 50;

pub struct Wire {
    conditions: Conditions,
    random: Random,
    pub now: u64,
    in_flight: BTreeMap<u64, Vec<InFlight>>,
    pub devices: Vec<DeviceId>,
    /// The ways, from one device to another, on which nothing arrives.
    pub cut: BTreeSet<(DeviceId, DeviceId)>,
    pub reach: Reach,
    /// What each device last asked for.
    pub sought: BTreeMap<DeviceId, (Vec<DeviceId>, bool)>,
    pub tamper: Box<Tamper>,
}

impl Wire {
    pub fn new(conditions: Conditions, seed: u64) -> Self {
        Self {
            conditions,
            random: Random::new(seed, 1),
            now: 0,
            in_flight: BTreeMap::new(),
            devices: Vec::new(),
            cut: BTreeSet::new(),
            reach: Reach::Listed,
            sought: BTreeMap::new(),
            tamper: Box::new(|_, _| {}),
        }
    }

    /// Returns the packets that arrive in it.
    pub fn pass_millisecond(&mut self) -> Vec<InFlight> {
        self.now += 1;
        self.in_flight.remove(&self.now).unwrap_or_default()
    }
}

/// From one device to another.
type InFlight = (DeviceId, DeviceId, Vec<u8>);
/// Changes each packet that a device sends.
type Tamper = dyn FnMut(DeviceId, &mut Vec<u8>);

pub struct Port(pub DeviceId, pub Rc<RefCell<Wire>>);

impl Transport for Port {
    fn send(&self, to: DeviceId, packet: &[u8]) {
        let wire = &mut *self.1.borrow_mut();
        let Conditions { round_trip, jitter, lost } = wire.conditions;
        if wire.random.below(100) >= lost && !wire.cut.contains(&(self.0, to)) {
            let held_up = if wire.random.below(REORDERED) == 0 { 40.0 } else { 0.0 };
            let delay = round_trip / 2.0 + jitter * wire.random.spread() + held_up;
            let mut packet = packet.to_vec();
            (wire.tamper)(self.0, &mut packet);
            wire.in_flight
                .entry(wire.now + 1 + delay as u64)
                .or_default()
                .push((self.0, to, packet));
        }
    }

    fn linked(&self) -> Vec<DeviceId> {
        self.1.borrow().devices.iter().copied().filter(|&device| device != self.0).collect()
    }

    fn seek(&self, devices: &[DeviceId], has_open_seat: bool) {
        self.1.borrow_mut().sought.insert(self.0, (devices.to_vec(), has_open_seat));
    }

    fn reach(&self) -> Reach {
        self.1.borrow().reach
    }
}
