//! A tab's ticket to a lobby, in `sessionStorage`. Where that is blocked or full, a reload loses the seat.

use web_sys::Storage;

use crate::live::{Invitation, Ticket};

pub fn load(invitation: Invitation) -> Option<Ticket> {
    Ticket::decode(&storage()?.get_item(&key(invitation)).ok()??)
}

pub fn set(invitation: Invitation, ticket: Option<Ticket>) {
    let (Some(storage), key) = (storage(), key(invitation)) else { return };
    // An older ticket must not stay if there is no room for the new one.
    storage.remove_item(&key).ok();
    if let Some(ticket) = ticket {
        storage.set_item(&key, &ticket.encode()).ok();
    }
}

fn storage() -> Option<Storage> {
    gloo_utils::window().session_storage().ok()?
}

fn key(invitation: Invitation) -> String {
    format!("tricade.ticket{}", invitation.route())
}
