//! Keeping the screen on.

use yew::prelude::*;

use crate::platform::wake_lock::WakeLock;

/// The browser drops the lock of a hidden tab, so `is_wanted` must be false then for it to be taken again.
#[hook]
pub fn use_wake_lock(is_wanted: bool) {
    use_effect_with(is_wanted, |&is_wanted| {
        let lock = is_wanted.then(WakeLock::request);
        move || drop(lock)
    });
}
