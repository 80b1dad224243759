//! A value from the latest render, for code that outlives the render that made it.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

/// The same cell on every render, holding the `value` of the latest one.
#[hook]
pub fn use_latest<T: Clone + 'static>(value: T) -> Rc<RefCell<T>> {
    let latest = use_mut_ref(|| value.clone());
    latest.replace(value);
    latest
}
