//! Whether the tab can be seen.

use yew::prelude::*;

use super::use_listener;
use crate::platform::visibility;

/// Renders the component again whenever that changes.
#[hook]
pub fn use_is_hidden() -> bool {
    let render = use_force_update();
    use_listener(visibility::on_change, move |()| render.force_update());
    visibility::is_hidden()
}
