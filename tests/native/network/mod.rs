//! Rooms on a seeded network, with a simulated player at each. Time passes a millisecond at a time.

mod players;
pub mod wire;

use std::cell::RefCell;
use std::rc::Rc;

use tricade::engine::{Input, PlayerName, Random};
use tricade::live::{Command, DeviceId, Flow, Room, RoomView, Ticket};
use tricade::replay::Replay;
use tricade::round::{Phase, Round, Setup};
use tricade::route::Query;

pub use self::players::Simulated;
pub use self::wire::{Conditions, FAIR};
use self::wire::{Port, Wire};

pub struct Device<G: Simulated> {
    pub id: DeviceId,
    pub room: Room<G>,
    /// It neither ticks nor receives.
    pub is_asleep: bool,
    /// Its player makes no gestures.
    pub is_idle: bool,
    mind: G::Mind,
    /// Its clock at time 0, and how fast that runs.
    clock: (f64, f64),
    next_tick: u64,
}

/// What has been seen on all devices together, while their matches ran.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub frames: usize,
    pub frames_waited: usize,
    /// Those that have been neither waited out nor left out to let another device catch up.
    pub frames_played: usize,
    pub frames_called_slow: usize,
    pub gestures: usize,
    pub gestures_shown_at_once: usize,
}

pub struct Party<G: Simulated> {
    pub devices: Vec<Device<G>>,
    pub wire: Rc<RefCell<Wire>>,
    pub counts: Counts,
    random: Random,
}

impl<G: Simulated> Party<G> {
    /// A host alone.
    pub fn new(conditions: Conditions, seed: u64) -> Self {
        let wire = Wire::new(conditions, seed);
        let (wire, random) = (Rc::new(RefCell::new(wire)), Random::new(seed, 2));
        let mut party = Self { devices: Vec::new(), wire, counts: Counts::default(), random };
        party.arrive();
        party
    }

    /// This many devices in a lobby, each at the seat of its index.
    pub fn gathered(players: usize, conditions: Conditions, seed: u64) -> Self {
        let mut party = Self::new(conditions, seed);
        for index in 1..players {
            party.arrive();
            party.run_until(|party| party.view(index).lobby.is_some());
        }
        party
    }

    /// In a match with these options, which has begun on every device.
    pub fn playing(players: usize, options: &str, conditions: Conditions, seed: u64) -> Self {
        let mut party = Self::gathered(players, conditions, seed);
        party.command(0, Command::Choose(Setup::<G>::read(&Query::parse(options)).0.config));
        party.command(0, Command::Start);
        party.run_until(|party| (0..players).all(|index| party.flow(index) == Some(Flow::Running)));
        party
    }

    /// Adds a device, which is named after its index.
    pub fn arrive(&mut self) {
        let (index, random) = (self.devices.len(), &mut self.random);
        let id = DeviceId(index as u64);
        let clock = (1.8e12 + 1e6 * random.spread(), 1.0 + 0.001 * random.spread());
        let time = self.wire.borrow().now;
        let port = Rc::new(Port(id, self.wire.clone()));
        let room =
            Room::new(port, id, random.below(1 << 30) as u64, clock.0 + clock.1 * time as f64);
        let (mind, next_tick) = (G::Mind::default(), time + random.below(10) as u64);
        self.devices.push(Device {
            id,
            room,
            is_asleep: false,
            is_idle: false,
            mind,
            clock,
            next_tick,
        });
        self.wire.borrow_mut().devices.push(id);
        self.command(index, Command::Rename(PlayerName::new(&format!("P{index}"))));
    }

    pub fn now(&self, index: usize) -> f64 {
        let (start, rate) = self.devices[index].clock;
        start + rate * self.wire.borrow().now as f64
    }

    pub fn command(&mut self, index: usize, command: Command<G>) {
        let now = self.now(index);
        self.devices[index].room.apply(command, now);
    }

    pub fn view(&self, index: usize) -> RoomView<G> {
        self.devices[index].room.view()
    }

    pub fn flow(&self, index: usize) -> Option<Flow> {
        Some(self.devices[index].room.shown_match()?.view().flow)
    }

    pub fn round(&self, index: usize) -> Rc<Round<G>> {
        self.devices[index].room.shown_match().expect("a match is on show").view().round
    }

    /// Cuts every way to and from a device, or mends all.
    pub fn isolate(&mut self, index: Option<usize>) {
        let ways = |lone: usize| {
            let lone = self.devices[lone].id;
            self.devices.iter().flat_map(move |other| [(lone, other.id), (other.id, lone)])
        };
        self.wire.borrow_mut().cut = index.into_iter().flat_map(ways).collect();
    }

    /// The page is gone for this long, and comes back with its ticket.
    pub fn reload(&mut self, index: usize, milliseconds: u64) {
        let ticket = self.devices[index].room.ticket(self.now(index)).unwrap().encode();
        self.reload_with(index, milliseconds, Ticket::decode(&ticket).unwrap());
    }

    pub fn reload_with(&mut self, index: usize, milliseconds: u64, ticket: Ticket) {
        self.devices[index].is_asleep = true;
        self.run(milliseconds);
        let port = Rc::new(Port(self.devices[index].id, self.wire.clone()));
        let room = Room::with_ticket(port, ticket, 99, self.now(index));
        (self.devices[index].room, self.devices[index].is_asleep) = (room, false);
    }

    pub fn leave(&mut self, index: usize) -> Option<Ticket> {
        let now = self.now(index);
        self.devices[index].is_asleep = true;
        self.devices[index].room.leave(now)
    }

    pub fn run(&mut self, milliseconds: u64) {
        (0..milliseconds).for_each(|_| self.pass_millisecond());
    }

    /// Returns the milliseconds that it took.
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> u64 {
        let start = self.wire.borrow().now;
        while !is_done(self) {
            self.run(10);
            assert!(self.wire.borrow().now - start < 3_600_000, "an hour has passed");
        }
        self.wire.borrow().now - start
    }

    /// Plays until the match has ended on these devices, and returns the replay that all of them have.
    pub fn finish(&mut self, indices: &[usize]) -> Rc<Replay> {
        self.run_until(|party| {
            indices.iter().all(|&index| !party.devices[index].room.is_playing())
        });
        let replay = self.round(indices[0]).replay();
        for &index in indices {
            assert_eq!(self.round(index).phase(), Phase::Over);
            assert!(self.round(index).replay() == replay, "device {index} has another replay");
        }
        let mut game = G::new(&replay.read_config::<G>().unwrap(), replay.rules, replay.seed);
        for input in replay.inputs.iter() {
            assert_eq!(game.outcome(), None);
            game.step(Input::unpack(input), &mut Vec::new());
        }
        assert!(game == **self.round(indices[0]).game(), "the replay plays another match");
        replay
    }

    fn pass_millisecond(&mut self) {
        let arrived = self.wire.borrow_mut().pass_millisecond();
        let time = self.wire.borrow().now;
        for (from, DeviceId(to), packet) in arrived {
            if self.devices.get(to as usize).is_some_and(|device| !device.is_asleep) {
                let now = self.now(to as usize);
                self.devices[to as usize].room.receive(from, &packet, now);
            }
        }
        for index in 0..self.devices.len() {
            if self.devices[index].next_tick <= time && !self.devices[index].is_asleep {
                self.tick(index);
                let device = &mut self.devices[index];
                device.next_tick = time + u64::from(device.room.tick_period());
            }
        }
    }

    fn tick(&mut self, index: usize) {
        let now = self.now(index);
        let Device { room, mind, is_idle, .. } = &mut self.devices[index];
        let running = room
            .shown_match()
            .filter(|live| live.is_under_way() && live.view().flow == Flow::Running);
        let Some(live) = running else { return room.tick(now) };
        let (before, seat, counts) = (live.view(), live.log.own_seat(), &mut self.counts);
        let played = live.log.own_frames();
        counts.frames += 1;
        counts.frames_waited += usize::from(!live.log.has_room_for_frame());
        counts.frames_called_slow += usize::from(before.is_slow);
        let gesture =
            if *is_idle { None } else { G::gesture(&before.round, seat, mind, &mut self.random) };
        if let Some(gesture) = gesture {
            room.apply(Command::Gesture(gesture), now);
        }
        room.tick(now);
        counts.frames_played +=
            room.shown_match().map_or(0, |live| live.log.own_frames().saturating_sub(played));
        if let Some((gesture, after)) = gesture.zip(room.shown_match())
            && let Some(is_shown) = G::shows(gesture, &before.round, &after.view().round, seat)
        {
            counts.gestures += 1;
            counts.gestures_shown_at_once += usize::from(is_shown);
        }
    }
}
