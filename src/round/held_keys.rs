//! The steering keys that are down. They stay down through a pause, and into the next round.

use crate::engine::{Controller, Direction, Gesture};

/// In the order in which they went down.
#[derive(Clone, Default)]
pub struct HeldKeys(Vec<(Controller, Direction)>);

impl HeldKeys {
    /// `None` for a key's auto-repeat, and for a release while no key is down.
    pub fn after(&self, gesture: Gesture) -> Option<Self> {
        let mut keys = self.0.clone();
        match gesture {
            Gesture::Hold(controller, direction) if keys.contains(&(controller, direction)) => {
                return None;
            }
            Gesture::Release(..) | Gesture::ReleaseAll if keys.is_empty() => return None,
            Gesture::Press(controller, direction) | Gesture::Hold(controller, direction) => {
                keys.retain(|&key| key != (controller, direction));
                keys.push((controller, direction));
            }
            Gesture::Release(controller, direction) => {
                keys.retain(|&key| key != (controller, direction))
            }
            Gesture::ReleaseAll => keys.clear(),
            _ => {}
        }
        Some(Self(keys))
    }

    /// The gestures that tell a new round of these keys.
    pub fn gestures(&self) -> impl Iterator<Item = Gesture> {
        self.0.iter().map(|&(controller, direction)| Gesture::Hold(controller, direction))
    }
}
