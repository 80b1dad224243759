//! Levels as the first release knew them. It read no `F` to `K`, and only some of the pick-ups.

use super::Level;

const UNREAD_BRICKS: &[u8] = b"FGHIJK";
const UNREAD_BONUSES: &[u8] = b"fdc~{W";
/// These were 1,000 points, as `2` is.
const UNMODELLED_BONUSES: &[u8] = b"gj&}";

/// What that release read from the same file.
pub(super) fn as_read(levels: &[Level]) -> Vec<Level> {
    let mut read = Vec::new();
    for level in levels {
        let mut level = level.clone();
        replace(&mut level.bricks, UNREAD_BRICKS, b'.');
        replace(&mut level.bonuses, UNREAD_BONUSES, b'.');
        // One with no cells stands in for a level that a replay does not carry.
        if level.is_playable() || level.bricks.is_empty() {
            read.push(level);
        }
    }
    read
}

/// Levels that play under the present code as these did under rules 1.
pub(super) fn as_played(levels: &[Level]) -> Vec<Level> {
    let mut played = as_read(levels);
    for level in &mut played {
        replace(&mut level.bonuses, UNMODELLED_BONUSES, b'2');
        for (bonus, &brick) in level.bonuses.iter_mut().zip(&level.bricks) {
            if brick == b'.' {
                *bonus = b'.';
            }
        }
    }
    played
}

fn replace(grid: &mut [u8], symbols: &[u8], with: u8) {
    for symbol in grid.iter_mut().filter(|symbol| symbols.contains(symbol)) {
        *symbol = with;
    }
}
