//! Where the focus is when a menu appears.

use yew::prelude::*;

use crate::platform::focus;

/// Focuses the default button when the component appears, and again whenever `deps` changes.
#[hook]
pub fn use_primary_focus<D: PartialEq + 'static>(deps: D) {
    use_effect_with(deps, |_| focus::focus_primary());
}
