//! Writes a level file.

use super::{COLUMNS, Level};

pub fn write(levels: &[Level]) -> String {
    let rows = |grid: &[u8]| {
        let rows: Vec<_> = grid.chunks(COLUMNS).map(String::from_utf8_lossy).collect();
        rows.join("\n")
    };
    let mut file = String::from("Version: 1.00\n");
    for Level { author, name, bricks, bonuses } in levels {
        file += &format!(
            "Level:\n{author}\n{name}\nBricks:\n{}\nBonus:\n{}\n",
            rows(bricks),
            rows(bonuses)
        );
    }
    file
}
