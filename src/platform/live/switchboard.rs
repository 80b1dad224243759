//! The transport of a room: it calls other devices through the trackers, and answers their calls.
//!
//! Either of two devices may call, so there may be two connections between them. The newer one is used.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::{Rc, Weak};

use wasm_bindgen_futures::spawn_local;
use web_sys::RtcConfiguration;
use yew::Callback;

use super::call::{Call, CallState};
use super::cipher::Cipher;
use super::peer::Peer;
use super::tracker_socket::TrackerSocket;
use crate::live::tracker::{FromTracker, Greeting, ReturnAddress};
use crate::live::{DeviceId, Reach, Transport};
use crate::platform::{clock, entropy};

/// Open ones and those under way. No further call is made or taken.
const MOST_CALLS: usize = 16;
/// In milliseconds. A device that is still trying has failed again by then.
const FAILURE_LASTS: f64 = 30_000.0;

pub struct Switchboard {
    this: Weak<Self>,
    device: DeviceId,
    configuration: RtcConfiguration,
    cipher: Cipher,
    on_packet: Callback<(DeviceId, Vec<u8>)>,
    trackers: RefCell<Vec<TrackerSocket>>,
    calls: RefCell<Vec<Call>>,
    /// The device of the last call that was answered and never connected.
    unreached: Cell<Option<DeviceId>>,
    /// `reach` reports `NoRoute` until this time.
    lacks_route_until: Cell<f64>,
}

impl Switchboard {
    pub(super) fn new(
        device: DeviceId,
        trackers: &[String],
        configuration: RtcConfiguration,
        cipher: Cipher,
        on_packet: Callback<(DeviceId, Vec<u8>)>,
    ) -> Rc<Self> {
        Rc::new_cyclic(|this: &Weak<Self>| {
            let socket = |(index, url): (usize, &String)| {
                let this = this.clone();
                let on_text = Callback::from(move |text: String| {
                    if let Some(this) = this.upgrade() {
                        spawn_local(async move { _ = this.hear(index, &text).await });
                    }
                });
                TrackerSocket::new(url, &cipher.topic, on_text)
            };
            let trackers = RefCell::new(trackers.iter().enumerate().map(socket).collect());
            let (calls, unreached, lacks_route_until) = Default::default();
            Self {
                this: this.clone(),
                device,
                configuration,
                cipher,
                on_packet,
                trackers,
                calls,
                unreached,
                lacks_route_until,
            }
        })
    }

    /// For a page that may have slept.
    pub fn hurry(&self) {
        self.trackers.borrow_mut().iter_mut().for_each(TrackerSocket::hurry);
    }

    /// `None` if there are too many, or the browser refuses.
    fn add_call(&self, id: u64, device: DeviceId, is_outgoing: bool) -> Option<Rc<Peer>> {
        let mut calls = self.calls.borrow_mut();
        if calls.len() >= MOST_CALLS {
            return None;
        }
        let on_packet = self.on_packet.reform(move |packet| (device, packet));
        let peer = Rc::new(Peer::new(&self.configuration, on_packet).ok()?);
        let (state, since) = (CallState::Preparing, clock::now());
        calls.push(Call { id, device, is_outgoing, peer: peer.clone(), state, since });
        Some(peer)
    }

    fn with_call<T>(&self, id: u64, change: impl FnOnce(&mut Call) -> T) -> Option<T> {
        self.calls.borrow_mut().iter_mut().find(|call| call.id == id).map(change)
    }

    async fn seal(&self, call: u64, to: DeviceId, description: String) -> Option<String> {
        self.cipher.seal(&Greeting { call, from: self.device, to, description }).await.ok()
    }

    async fn open(&self, sealed: &str) -> Option<Greeting> {
        let greeting = self.cipher.open(sealed).await?;
        (greeting.to == self.device && greeting.from != self.device).then_some(greeting)
    }

    /// A call that fails at any step is left to time out, and is then made anew.
    fn call(&self, device: DeviceId) {
        let id = entropy::fresh_seed();
        if let Some((this, peer)) = self.this.upgrade().zip(self.add_call(id, device, true)) {
            spawn_local(async move {
                if let Ok(offer) = peer.offer().await
                    && let Some(sealed) = this.seal(id, device, offer).await
                {
                    this.with_call(id, |call| call.offer(sealed, clock::now()));
                }
            });
        }
    }

    async fn hear(&self, tracker: usize, text: &str) -> Option<()> {
        let message = self.trackers.borrow_mut()[tracker].read(text)?;
        match message {
            FromTracker::Listed => None,
            FromTracker::Offer { sealed, from } => {
                self.answer(self.open(&sealed).await?, tracker, &from).await
            }
            FromTracker::Answer { sealed } => self.take_answer(self.open(&sealed).await?).await,
        }
    }

    async fn answer(&self, offer: Greeting, tracker: usize, to: &ReturnAddress) -> Option<()> {
        let Greeting { call: id, from, description, .. } = offer;
        if self.with_call(id, |_| ()).is_none() {
            let answer = self.add_call(id, from, false)?.answer(&description).await.ok()?;
            let sealed = Some(self.seal(id, from, answer).await?);
            self.with_call(id, |call| call.enter(CallState::Answered { sealed }, clock::now()));
        }
        self.with_call(id, |call| {
            if let CallState::Answered { sealed: Some(sealed) } = &call.state {
                self.trackers.borrow_mut()[tracker].answer(sealed, to);
            }
        })
    }

    async fn take_answer(&self, answer: Greeting) -> Option<()> {
        let peer = self.with_call(answer.call, |call| {
            call.waiting_offer()?;
            call.enter(CallState::Answered { sealed: None }, clock::now());
            Some(call.peer.clone())
        });
        peer??.take_answer(&answer.description).await.ok()
    }

    /// Notes which calls have connected, and drops those that are over.
    fn review_calls(&self, sought: &[DeviceId], now: f64) {
        let mut calls = self.calls.borrow_mut();
        let has_connected = |call: &Call| call.state != CallState::Open && call.peer.is_open();
        while let Some(index) = calls.iter().position(has_connected) {
            let mut newest = calls.remove(index);
            newest.enter(CallState::Open, now);
            calls.retain(|call| {
                (call.device, call.is_outgoing) != (newest.device, newest.is_outgoing)
            });
            calls.push(newest);
            self.lacks_route_until.set(0.0);
        }
        let over = Vec::from_iter(
            calls.extract_if(.., |call| call.is_over(sought.contains(&call.device), now)),
        );
        for ended in over {
            let has_other = calls
                .iter()
                .any(|call| call.device == ended.device && call.state == CallState::Open);
            if matches!(ended.state, CallState::Answered { .. }) && !has_other {
                // An offer may have waited for a sleeping page until its caller had gone, so it takes two.
                let is_second = self.unreached.replace(Some(ended.device)) == Some(ended.device);
                if ended.is_outgoing || is_second {
                    self.lacks_route_until.set(now + FAILURE_LASTS);
                }
            }
        }
    }

    fn announce(&self, sought: &[DeviceId], has_open_seat: bool, now: f64) {
        let mut calls = self.calls.borrow_mut();
        let mut calls =
            Vec::from_iter(calls.iter_mut().filter(|call| sought.contains(&call.device)));
        let due = Vec::from_iter(calls.iter_mut().filter_map(|call| call.due_offer(now)));
        for tracker in self.trackers.borrow_mut().iter_mut() {
            let mut offers = Vec::from_iter(due.iter().map(|offer| Some(offer.as_str())));
            if tracker.maintain(has_open_seat || !sought.is_empty(), now) {
                offers = calls.iter().filter_map(|call| call.waiting_offer()).map(Some).collect();
                if offers.is_empty() {
                    offers.push(None);
                }
            }
            for offer in offers {
                tracker.announce(offer, now);
            }
        }
    }
}

impl Transport for Switchboard {
    fn send(&self, to: DeviceId, packet: &[u8]) {
        let calls = self.calls.borrow();
        if let Some(call) =
            calls.iter().rfind(|call| call.device == to && call.state == CallState::Open)
        {
            call.peer.send(packet);
        }
    }

    fn linked(&self) -> Vec<DeviceId> {
        let calls = self.calls.borrow();
        let open = calls.iter().filter(|call| call.state == CallState::Open);
        Vec::from_iter(BTreeSet::from_iter(open.map(|call| call.device)))
    }

    fn seek(&self, devices: &[DeviceId], has_open_seat: bool) {
        let now = clock::now();
        self.review_calls(devices, now);
        for &device in devices {
            if !self
                .calls
                .borrow()
                .iter()
                .any(|call| call.device == device && call.makes_another_needless(now))
            {
                self.call(device);
            }
        }
        self.announce(devices, has_open_seat, now);
    }

    fn reach(&self) -> Reach {
        let trackers = self.trackers.borrow();
        if trackers.iter().all(TrackerSocket::has_failed) {
            Reach::NoTracker
        } else if clock::now() < self.lacks_route_until.get() {
            Reach::NoRoute
        } else if trackers.iter().any(TrackerSocket::is_listed) {
            Reach::Listed
        } else {
            Reach::Trying
        }
    }
}
