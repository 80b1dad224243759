//! Which control each key is bound to.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Control;
use crate::engine::{Controller, Direction};

const ARROWS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/// Why a key cannot steer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// It already steers this way.
    Steers(Direction),
    /// It is a command of the game.
    Command,
    /// It belongs to the browser.
    Browser,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Binding {
    /// The position, as `KeyboardEvent.code`.
    code: String,
    label: String,
}

/// The second player's keys: up, right, down, left. The arrows always steer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keymap([Binding; 4]);

impl Default for Keymap {
    fn default() -> Self {
        Self(
            ["W", "D", "S", "A"]
                .map(|letter| Binding { code: ["Key", letter].concat(), label: letter.into() }),
        )
    }
}

impl Keymap {
    /// `code` is the key's position and `key` what it types. Where a layout puts a command's letter
    /// on a steering position, steering wins during play and the command wins otherwise.
    pub fn control(&self, code: &str, key: &str, playing: bool) -> Option<Control> {
        let steering = self.steering(code, key);
        let command = command(code, key);
        if playing {
            steering.or(puzzle_command(code, key)).or(command)
        } else {
            command.or(steering)
        }
    }

    pub fn label(&self, direction: Direction) -> &str {
        &self.0[direction as usize].label
    }

    pub fn bind(&mut self, direction: Direction, code: &str, key: &str) -> Result<(), Conflict> {
        match self.steering(code, key).or(command(code, key)) {
            Some(Control::Steer(Controller::Second, bound)) if bound == direction => {}
            Some(Control::Steer(_, bound)) => return Err(Conflict::Steers(bound)),
            Some(_) => return Err(Conflict::Command),
            // Only keys that type a character are free: Tab, Enter and the like work the browser.
            None if key.chars().count() != 1 && key != "Dead" || code.is_empty() => {
                return Err(Conflict::Browser);
            }
            None => {}
        }
        self.0[direction as usize] = Binding { code: code.into(), label: key_name(code, key) };
        Ok(())
    }

    fn steering(&self, code: &str, key: &str) -> Option<Control> {
        // Arrows go by name, so that those on a number pad count too.
        if let Some(index) = ARROWS.iter().position(|&arrow| arrow == key || arrow == code) {
            return Some(Control::Steer(Controller::First, Direction::VARIANTS[index]));
        }
        let index = self.0.iter().position(|bound| bound.code == code)?;
        Some(Control::Steer(Controller::Second, Direction::VARIANTS[index]))
    }
}

/// What is printed on a key.
pub fn key_name(code: &str, key: &str) -> String {
    match key {
        "ArrowUp" => "↑".into(),
        "ArrowRight" => "→".into(),
        "ArrowDown" => "↓".into(),
        "ArrowLeft" => "←".into(),
        // These type nothing that can be seen.
        " " | "Dead" | "Process" => code.trim_start_matches("Key").into(),
        _ if key.chars().count() == 1 => key.to_ascii_uppercase(),
        _ => key.into(),
    }
}

/// The capital that a key types, or that it has on a QWERTY keyboard if it types no Latin letter.
pub(super) fn letter(code: &str, key: &str) -> Option<u8> {
    match key.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase()),
        _ => code.strip_prefix("Key")?.bytes().next(),
    }
}

fn command(code: &str, key: &str) -> Option<Control> {
    match (code, key) {
        ("Space", _) | (_, " ") => return Some(Control::Confirm),
        (_, "Escape") => return Some(Control::Escape),
        (_, "+" | "=") => return Some(Control::Faster),
        (_, "-") => return Some(Control::Slower),
        _ => {}
    }
    match letter(code, key)? {
        b'P' => Some(Control::Pause),
        b'R' => Some(Control::Restart),
        b'Y' => Some(Control::Yes),
        b'N' => Some(Control::No),
        b'M' => Some(Control::Mute),
        b'T' => Some(Control::Race),
        _ => None,
    }
}

/// A player may steer with these letters, as on an AZERTY keyboard, so each has a second key.
fn puzzle_command(code: &str, key: &str) -> Option<Control> {
    match (letter(code, key), key) {
        (_, "Backspace") | (Some(b'Z'), _) => Some(Control::Undo),
        (_, "?") | (Some(b'H'), _) => Some(Control::Hint),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steering_goes_by_position_and_commands_by_letter() {
        let steer = |direction| Some(Control::Steer(Controller::Second, direction));
        for (layout, code, key, playing, control) in [
            ("AZERTY", "KeyW", "z", true, steer(Direction::Up)),
            ("AZERTY", "KeyZ", "w", true, None),
            ("AZERTY", "Backspace", "Backspace", true, Some(Control::Undo)),
            ("AZERTY", "KeyM", "?", true, Some(Control::Hint)),
            ("QWERTZ", "KeyY", "z", true, Some(Control::Undo)),
            ("QWERTZ", "KeyZ", "y", false, Some(Control::Yes)),
            ("QWERTZ", "KeyY", "z", false, None),
            ("Dvorak", "KeyR", "p", true, Some(Control::Pause)),
            ("Colemak", "KeyS", "r", true, steer(Direction::Down)),
            ("Colemak", "KeyS", "r", false, Some(Control::Restart)),
            ("Russian", "KeyP", "з", true, Some(Control::Pause)),
            ("an input method", "KeyN", "Process", false, Some(Control::No)),
            ("Caps Lock", "KeyR", "R", true, Some(Control::Restart)),
            (
                "number pad",
                "Numpad8",
                "ArrowUp",
                true,
                Some(Control::Steer(Controller::First, Direction::Up)),
            ),
            ("any", "Tab", "Tab", true, None),
            ("any", "F5", "F5", true, None),
        ] {
            assert_eq!(Keymap::default().control(code, key, playing), control, "{layout} {code}");
        }
    }

    #[test]
    fn a_key_is_named_as_it_is_printed() {
        let keys = [
            ("ArrowUp", "ArrowUp"),
            ("Space", " "),
            ("Tab", "Tab"),
            ("KeyJ", "j"),
            ("Quote", "Dead"),
        ];
        assert_eq!(
            keys.map(|(code, key)| key_name(code, key)),
            ["↑", "Space", "Tab", "J", "Quote"]
        );
    }

    #[test]
    fn a_conflicting_binding_is_refused_with_the_reason() {
        let mut keymap = Keymap::default();
        for (code, key, conflict) in [
            ("KeyS", "s", Conflict::Steers(Direction::Down)),
            ("ArrowLeft", "ArrowLeft", Conflict::Steers(Direction::Left)),
            ("KeyP", "p", Conflict::Command),
            ("Space", " ", Conflict::Command),
            ("Tab", "Tab", Conflict::Browser),
        ] {
            assert_eq!(keymap.bind(Direction::Up, code, key), Err(conflict));
        }
        assert_eq!(keymap, Keymap::default());
        assert_eq!(keymap.bind(Direction::Up, "KeyI", "i"), Ok(()));
        assert_eq!(
            keymap.control("KeyI", "i", true),
            Some(Control::Steer(Controller::Second, Direction::Up))
        );
        assert_eq!(keymap.control("KeyW", "w", true), None);
        assert_eq!(keymap.bind(Direction::Left, "KeyH", "h"), Ok(()));
    }
}
