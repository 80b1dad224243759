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
