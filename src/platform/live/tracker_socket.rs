//! The WebSocket to one tracker, which is opened again when it is lost. All times are in milliseconds.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};
use yew::Callback;

use crate::live::RateLimit;
use crate::live::tracker::{self, FromTracker, Listing, MOST_MESSAGES_PER_SECOND, ReturnAddress};
use crate::platform::{clock, entropy};

/// A socket that has not opened or answered in this time is taken for lost.
const LONGEST_SILENCE: f64 = 8000.0;
/// Trackers forget a device after some minutes without an announcement.
const ANNOUNCE_EVERY: f64 = 100_000.0;
const FIRST_RETRY: f64 = 1000.0;
const LONGEST_RETRY: f64 = 60_000.0;

struct Connection {
    socket: WebSocket,
    listing: Listing,
    _listener: EventListener,
    announced: Option<f64>,
    /// Since when it has been waiting for the tracker.
    asked: Option<f64>,
    is_listed: bool,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}

pub struct TrackerSocket {
    url: String,
    topic: String,
    on_text: Callback<String>,
    connection: Option<Connection>,
    limit: RateLimit,
    /// Attempts in a row that have not got this device listed.
    failures: u32,
    next_attempt: f64,
}

impl TrackerSocket {
    /// It stays closed until it is [needed](Self::maintain). What it hears is to be [read](Self::read).
    pub fn new(url: &str, topic: &str, on_text: Callback<String>) -> Self {
        Self {
            url: url.into(),
            topic: topic.into(),
            on_text,
            connection: None,
            limit: RateLimit::new(MOST_MESSAGES_PER_SECOND),
            failures: 0,
            next_attempt: 0.0,
        }
    }

    pub fn is_listed(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.is_listed)
    }

    pub fn has_failed(&self) -> bool {
        self.failures > 0
    }

    /// One that is not needed stays open and silent, so that a latecomer can still be told that the lobby is
    /// full. Returns whether an announcement is due.
    pub fn maintain(&mut self, is_needed: bool, now: f64) -> bool {
        let is_lost = |connection: &mut Connection| {
            connection.socket.ready_state() > WebSocket::OPEN
                || connection.asked.is_some_and(|asked| now - asked > LONGEST_SILENCE)
        };
        if let Some(lost) = self.connection.take_if(is_lost) {
            self.retry_later(!lost.is_listed, now);
        }
        if is_needed && self.connection.is_none() && now >= self.next_attempt {
            self.connection = self.open(now);
            if self.connection.is_none() {
                self.retry_later(true, now);
            }
        }
        is_needed
            && self.open_connection().is_some_and(|connection| {
                connection.announced.is_none_or(|announced| now - announced > ANNOUNCE_EVERY)
            })
    }

    /// Forgets its waits. A socket may have died while the page slept, which only an announcement shows.
    pub fn hurry(&mut self) {
        self.next_attempt = 0.0;
        if let Some(connection) = &mut self.connection {
            connection.announced = None;
        }
    }

    pub fn announce(&mut self, sealed_offer: Option<&str>, now: f64) {
        if let Some(connection) = self.open_connection() {
            let message = connection.listing.announce(sealed_offer, entropy::fresh_seed());
            connection.socket.send_with_str(&message).ok();
            connection.announced = Some(now);
            connection.asked.get_or_insert(now);
        }
    }

    pub fn answer(&mut self, sealed_answer: &str, to: &ReturnAddress) {
        if let Some(connection) = self.open_connection() {
            connection.socket.send_with_str(&connection.listing.answer(sealed_answer, to)).ok();
        }
    }

    pub fn read(&mut self, text: &str) -> Option<FromTracker> {
        if !self.limit.allows(clock::now()) {
            return None;
        }
        let connection = self.connection.as_mut()?;
        let message = connection.listing.read(text)?;
        (connection.asked, connection.is_listed, self.failures) = (None, true, 0);
        Some(message)
    }

    fn open(&self, now: f64) -> Option<Connection> {
        let (socket, on_text) = (WebSocket::new(&self.url).ok()?, self.on_text.clone());
        let listener = EventListener::new(&socket, "message", move |event| {
            if let Some(text) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                on_text.emit(text);
            }
        });
        let listing =
            Listing { topic: self.topic.clone(), peer_id: tracker::id(entropy::fresh_seed()) };
        Some(Connection {
            socket,
            listing,
            _listener: listener,
            announced: None,
            asked: Some(now),
            is_listed: false,
        })
    }

    fn open_connection(&mut self) -> Option<&mut Connection> {
        self.connection
            .as_mut()
            .filter(|connection| connection.socket.ready_state() == WebSocket::OPEN)
    }

    fn retry_later(&mut self, has_failed: bool, now: f64) {
        self.failures += u32::from(has_failed);
        let wait = FIRST_RETRY * f64::from(2_u32.saturating_pow(self.failures));
        self.next_attempt = now + wait.min(LONGEST_RETRY);
    }
}
