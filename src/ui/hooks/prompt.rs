//! Effects that cannot wait. After a slow render Yew lets the browser deliver input before it runs
//! any effect, so a key pressed just then would meet the previous screen's listeners, or none.

use yew::prelude::*;

/// Like `use_effect_with`, but runs during the render. What `start` returns is dropped to end it.
#[hook]
pub fn use_prompt_effect<D, T, F>(deps: D, start: F)
where
    D: PartialEq + 'static,
    T: 'static,
    F: FnOnce(&D) -> T,
{
    let _held = use_memo(deps, start);
}
