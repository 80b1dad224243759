//! Effects that cannot wait. After a slow render Yew lets the browser deliver input before it runs
//! any effect, so a key pressed just then would meet the previous screen's listeners, or none.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

/// An effect's dependencies and what it holds. Their types are erased so that all effects share
/// one copy of Yew's hook code.
type Running = Rc<RefCell<Option<[Box<dyn Any>; 2]>>>;

#[hook]
fn use_running() -> Running {
    use_mut_ref(|| None)
}

/// Like `use_effect_with`, but runs during the render. What `start` returns is dropped to end it.
#[hook]
pub fn use_prompt_effect<D, T, F>(deps: D, start: F)
where
    D: PartialEq + 'static,
    T: 'static,
    F: FnOnce(&D) -> T,
{
    let running = use_running();
    if running.borrow().as_ref().and_then(|[old, _]| old.downcast_ref()) != Some(&deps) {
        let held = Box::new(start(&deps));
        running.replace(Some([Box::new(deps), held]));
    }
}
