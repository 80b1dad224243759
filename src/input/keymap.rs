//! What a key means.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::engine::{Direction, Player};

const ARROWS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Steer(Player, Direction),
    Confirm,
    Pause,
    Escape,
    Restart,
    Yes,
    No,
    Mute,
    Try,
    Faster,
    Slower,
}

/// Why a key cannot steer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    Steers(Direction),
    Command,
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
    pub fn intent(&self, code: &str, key: &str, playing: bool) -> Option<Intent> {
        let (steering, command) = (self.steering(code, key), command(code, key));
        if playing { steering.or(command) } else { command.or(steering) }
    }

    pub fn label(&self, direction: Direction) -> &str {
        &self.0[direction as usize].label
    }

    pub fn bind(&mut self, direction: Direction, code: &str, key: &str) -> Result<(), Conflict> {
        match self.intent(code, key, true) {
            Some(Intent::Steer(Player::Second, bound)) if bound == direction => {}
            Some(Intent::Steer(_, bound)) => return Err(Conflict::Steers(bound)),
            Some(_) => return Err(Conflict::Command),
            // Only keys that type a character are free: Tab, Enter and the like work the browser.
            None if key.chars().count() != 1 && key != "Dead" || code.is_empty() => {
                return Err(Conflict::Browser);
            }
            None => {}
        }
        self.0[direction as usize] = Binding { code: code.into(), label: key.to_ascii_uppercase() };
        Ok(())
    }

    fn steering(&self, code: &str, key: &str) -> Option<Intent> {
        // Arrows go by name, so that those on a number pad count too.
        let arrow = ARROWS.iter().position(|&arrow| arrow == key || arrow == code);
        let bound = self.0.iter().position(|bound| bound.code == code);
        let (player, index) = arrow
            .map(|index| (Player::First, index))
            .or(bound.map(|index| (Player::Second, index)))?;
        Some(Intent::Steer(player, Direction::VARIANTS[index]))
    }
}

fn command(code: &str, key: &str) -> Option<Intent> {
    match (code, key) {
        ("Space", _) | (_, " ") => return Some(Intent::Confirm),
        (_, "Escape") => return Some(Intent::Escape),
        (_, "+" | "=") => return Some(Intent::Faster),
        (_, "-") => return Some(Intent::Slower),
        _ => {}
    }
    let letter = match key.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => letter,
        _ => code.strip_prefix("Key")?.as_bytes().first()?,
    };
    Some(match letter.to_ascii_uppercase() {
        b'P' => Intent::Pause,
        b'R' => Intent::Restart,
        b'Y' => Intent::Yes,
        b'N' => Intent::No,
        b'M' => Intent::Mute,
        b'T' => Intent::Try,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steering_goes_by_position_and_commands_by_letter() {
        let steer = |direction| Some(Intent::Steer(Player::Second, direction));
        for (layout, code, key, playing, intent) in [
            ("AZERTY", "KeyW", "z", true, steer(Direction::Up)),
            ("AZERTY", "KeyZ", "w", true, None),
            ("QWERTZ", "KeyZ", "y", false, Some(Intent::Yes)),
            ("QWERTZ", "KeyY", "z", false, None),
            ("Dvorak", "KeyR", "p", true, Some(Intent::Pause)),
            ("Colemak", "KeyS", "r", true, steer(Direction::Down)),
            ("Colemak", "KeyS", "r", false, Some(Intent::Restart)),
            ("Russian", "KeyP", "з", true, Some(Intent::Pause)),
            ("an input method", "KeyN", "Process", false, Some(Intent::No)),
            ("Caps Lock", "KeyR", "R", true, Some(Intent::Restart)),
            (
                "number pad",
                "Numpad8",
                "ArrowUp",
                true,
                Some(Intent::Steer(Player::First, Direction::Up)),
            ),
            ("any", "Tab", "Tab", true, None),
            ("any", "F5", "F5", true, None),
        ] {
            assert_eq!(Keymap::default().intent(code, key, playing), intent, "{layout} {code}");
        }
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
            keymap.intent("KeyI", "i", true),
            Some(Intent::Steer(Player::Second, Direction::Up))
        );
        assert_eq!(keymap.intent("KeyW", "w", true), None);
    }
}
