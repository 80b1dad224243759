//! Whether the player has left the page alone.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// True once there has been no input for this many milliseconds, until the next.
#[hook]
pub fn use_is_idle(milliseconds: u32) -> bool {
    let is_idle = use_state_eq(|| false);
    let timeout = use_mut_ref(|| None);
    let set_idle = is_idle.setter();
    use_effect_with(milliseconds, move |&milliseconds| {
        let start_over = Callback::from(move |()| {
            set_idle.set(false);
            let set_idle = set_idle.clone();
            timeout.replace(Some(Timeout::new(milliseconds, move || set_idle.set(true))));
        });
        start_over.emit(());
        // A gamepad has no events of its own, but it moves the focus.
        let listeners = ["keydown", "pointerdown", "pointermove", "focusin"].map(|kind| {
            let start_over = start_over.clone();
            EventListener::new(&gloo_utils::window(), kind, move |_| start_over.emit(()))
        });
        move || drop(listeners)
    });
    *is_idle
}
