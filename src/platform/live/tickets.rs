//! A tab's ticket to a lobby, in `sessionStorage`. Where that is blocked or full, a reload loses the seat.

use web_sys::Storage;

use crate::live::{Invitation, Ticket};

pub fn load(invitation: Invitation) -> Option<Ticket> {
    Ticket::decode(&storage()?.get_item(&key(invitation)).ok()??)
}

pub fn save(invitation: Invitation, ticket: &Ticket) {
    storage().map(|storage| storage.set_item(&key(invitation), &ticket.encode()));
}

pub fn remove(invitation: Invitation) {
    storage().map(|storage| storage.remove_item(&key(invitation)));
}

fn storage() -> Option<Storage> {
    gloo_utils::window().session_storage().ok()?
}

fn key(invitation: Invitation) -> String {
    format!("tricade.ticket{}", invitation.route())
}
