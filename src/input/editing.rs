//! What keys and gamepad buttons do in the editor.

use super::keymap::letter;
use super::{Control, KeyEvent, Keymap, Stroke};
use crate::editor::{Edit, Sheet};

/// What a press does in the editor. Any other works its buttons as those of a menu.
#[derive(Clone, Debug, PartialEq)]
pub enum EditorCommand<S: Sheet> {
    Edit(Edit<S>),
    Test,
    FocusPalette,
    FocusGrid,
    /// The press is the editor's, though it does nothing.
    Nothing,
}

/// What has the focus in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorFocus {
    /// A turned grid is shown a quarter turn clockwise.
    Grid { turned: bool },
    /// Any control that Space presses.
    Button,
    /// The brush in hand, or nothing.
    Other,
}

impl<S: Sheet> EditorCommand<S> {
    pub fn of_key(event: &KeyEvent, keymap: &Keymap, focus: EditorFocus) -> Option<Self> {
        let KeyEvent { code, key, stroke } = event;
        let is_on_grid = matches!(focus, EditorFocus::Grid { .. });
        let control = keymap.control(code, key, is_on_grid);
        let edit = match (key.as_str(), letter(code, key)) {
            ("Enter", _) => return Self::of_control(Control::Confirm, *stroke, focus),
            ("Delete" | "Backspace", _) if is_on_grid => return Some(Self::paint(*stroke, true)),
            _ if matches!(control, Some(Control::Steer(..))) || *stroke != Stroke::Down => None,
            (_, Some(b'Z')) => Some(Edit::Undo),
            (_, Some(b'Y')) => Some(Edit::Redo),
            (_, Some(b'X')) => Some(Edit::ToggleMirror),
            (_, Some(b'F')) => Some(Edit::ToggleFill),
            _ => None,
        };
        edit.map(Self::Edit).or_else(|| Self::of_control(control?, *stroke, focus))
    }

    pub fn of_control(control: Control, stroke: Stroke, focus: EditorFocus) -> Option<Self> {
        use EditorFocus::*;
        let command = match (control, stroke, focus) {
            (Control::Confirm, _, Grid { .. }) => Self::paint(stroke, false),
            (Control::No, _, Grid { .. }) => Self::paint(stroke, true),
            (_, Stroke::Up, _) => return None,
            (Control::Steer(_, way), _, Grid { turned }) => {
                Self::Edit(Edit::Move(way.on_board(turned)))
            }
            (Control::Faster, ..) => Self::Edit(Edit::PickAlong(1)),
            (Control::Slower, ..) => Self::Edit(Edit::PickAlong(-1)),
            (_, Stroke::Repeat, _) => return None,
            (Control::Race, ..) => Self::Test,
            (Control::Escape, _, Grid { .. }) => Self::FocusPalette,
            (Control::Confirm, _, Other) => Self::FocusGrid,
            _ => return None,
        };
        Some(command)
    }

    /// `key` is pressed with Ctrl or Command.
    pub fn of_shortcut(key: &str, has_shift: bool) -> Option<Self> {
        match (key, has_shift) {
            ("z", false) => Some(Self::Edit(Edit::Undo)),
            ("z", true) | ("y", false) => Some(Self::Edit(Edit::Redo)),
            _ => None,
        }
    }

    fn paint(stroke: Stroke, erases: bool) -> Self {
        match stroke {
            Stroke::Down => Self::Edit(Edit::Press { cell: None, erases }),
            Stroke::Repeat => Self::Nothing,
            Stroke::Up => Self::Edit(Edit::Release),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::EditorFocus::*;
    use super::*;
    use crate::editor::snake::SnakeSheet;
    use crate::engine::Direction;

    const GRID: EditorFocus = Grid { turned: false };

    fn pressed(code: &str, key: &str, focus: EditorFocus) -> Option<EditorCommand<SnakeSheet>> {
        let event = KeyEvent { code: code.into(), key: key.into(), stroke: Stroke::Down };
        EditorCommand::of_key(&event, &Keymap::default(), focus)
    }

    #[test]
    fn arrows_move_the_cursor_as_they_point_on_the_screen_and_only_on_the_grid() {
        let moved = |way| Some(EditorCommand::Edit(Edit::Move(way)));
        assert_eq!(pressed("ArrowDown", "ArrowDown", GRID), moved(Direction::Down));
        assert_eq!(pressed("KeyS", "s", Grid { turned: true }), moved(Direction::Right));
        assert_eq!(pressed("ArrowDown", "ArrowDown", Button), None);
    }

    #[test]
    fn space_paints_on_the_grid_presses_a_button_and_leads_back_from_the_palette() {
        let paint = EditorCommand::Edit(Edit::Press { cell: None, erases: false });
        let commands = [GRID, Button, Other].map(|focus| pressed("Space", " ", focus));
        assert_eq!(commands, [Some(paint), None, Some(EditorCommand::FocusGrid)]);
    }

    #[test]
    fn a_letter_on_a_steering_position_moves_the_cursor() {
        assert_eq!(pressed("KeyZ", "z", GRID), Some(EditorCommand::Edit(Edit::Undo)));
        let up = EditorCommand::Edit(Edit::Move(Direction::Up));
        assert_eq!(pressed("KeyW", "z", GRID), Some(up), "AZERTY");
    }
}
