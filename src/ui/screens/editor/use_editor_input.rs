//! Sends keys and gamepad buttons to the editor, and what it has no use for to its buttons.

use yew::prelude::*;

use crate::editor::{Edit, Sheet};
use crate::input::{EditorCommand, EditorFocus, PadEvent, PointerPhase};
use crate::platform::{focus, keyboard};
use crate::ui::context::{DeviceEvent, use_device_events, use_save_data};
use crate::ui::hooks::{use_listener, use_menu_handler};

/// The two places that a key can send the focus to.
#[derive(Clone)]
pub struct FocusTargets {
    pub grid: NodeRef,
    pub chosen_brush: NodeRef,
}

#[hook]
pub fn use_editor_input<S: Sheet>(
    targets: FocusTargets,
    turned: bool,
    on_edit: Callback<Edit<S>>,
    on_test: Callback<()>,
) {
    let save_data = use_save_data();
    let menu = use_menu_handler();
    let release = on_edit.reform(|()| Edit::Release);
    let grid = targets.grid.clone();
    let carry_out = Callback::from(move |command| match command {
        EditorCommand::Edit(edit) => on_edit.emit(edit),
        EditorCommand::Test => on_test.emit(()),
        EditorCommand::FocusPalette => focus::focus_on(&targets.chosen_brush),
        EditorCommand::FocusGrid => focus::focus_on(&targets.grid),
        EditorCommand::Nothing => {}
    });

    let on_shortcut = carry_out.clone();
    use_listener(keyboard::on_shortcut, move |(key, has_shift): (String, bool)| {
        EditorCommand::of_shortcut(&key, has_shift)
            .map(|command| on_shortcut.emit(command))
            .is_some()
    });

    use_device_events(Callback::from(move |event| {
        let command = match &event {
            DeviceEvent::Key(key) => EditorCommand::of_key(
                key,
                &save_data.settings().keymap,
                current_focus(&grid, turned),
            ),
            &DeviceEvent::Pad(PadEvent { control, stroke, .. }) => {
                EditorCommand::of_control(control, stroke, current_focus(&grid, turned))
            }
            // A stroke may end off the grid.
            DeviceEvent::Pointer(sample) => {
                if matches!(sample.phase, PointerPhase::Up | PointerPhase::Cancel) {
                    release.emit(());
                }
                return false;
            }
            DeviceEvent::Interrupted => Some(EditorCommand::Edit(Edit::Release)),
            DeviceEvent::ContextMenu => None,
        };
        match command {
            Some(command) => carry_out.emit(command),
            None => return menu.emit(event),
        }
        true
    }));
}

fn current_focus(grid: &NodeRef, turned: bool) -> EditorFocus {
    if focus::is_on(grid) {
        EditorFocus::Grid { turned }
    } else if focus::takes_space() {
        EditorFocus::Button
    } else {
        EditorFocus::Other
    }
}
