//! A browser listener that lasts as long as its component.

use yew::prelude::*;
use yew_hooks::use_latest;

/// Calls `listen` once, and passes each event to the `handler` of the latest render.
#[hook]
pub fn use_listener<Event, Reply, Listener, Handler>(
    listen: fn(Callback<Event, Reply>) -> Listener,
    handler: Handler,
) where
    Event: 'static,
    Reply: 'static,
    Listener: 'static,
    Handler: Fn(Event) -> Reply + 'static,
{
    let latest = use_latest(handler);
    use_effect_with((), move |()| {
        let listener = listen(Callback::from(move |event| latest.current()(event)));
        move || drop(listener)
    });
}
