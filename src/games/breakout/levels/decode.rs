//! Bytes as text. An encoding library would be larger than the rest of the game.

/// What Windows-1252 puts at 0x80 to 0x9F. Its other bytes are Latin-1's.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-16 and UTF-8, and takes anything else for Windows-1252.
pub fn text(bytes: &[u8]) -> String {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        // Piece by piece, since a set that many people edited may mix the two.
        _ => bytes
            .utf8_chunks()
            .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(legacy)))
            .collect(),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}

fn legacy(&byte: &u8) -> char {
    WINDOWS_1252.chars().nth(usize::from(byte.wrapping_sub(0x80))).unwrap_or(byte.into())
}
