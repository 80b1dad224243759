//! A level file's bytes as text.

use yore::code_pages::CP1252;

/// Reads UTF-16 and UTF-8, and takes anything else for Windows-1252. A set's id is a checksum of
/// its levels with their names, so reading a file in another way would part it from its records.
pub fn text(bytes: &[u8]) -> String {
    match bytes {
        [0xFF, 0xFE, text @ ..] | text @ [1..=255, 0, 1..=255, 0, ..] => {
            utf_16(text, u16::from_le_bytes)
        }
        [0xFE, 0xFF, text @ ..] | text @ [0, 1..=255, 0, 1..=255, ..] => {
            utf_16(text, u16::from_be_bytes)
        }
        // Piece by piece, since a set that many people edited may mix the two.
        _ => bytes
            .utf8_chunks()
            .flat_map(|chunk| [chunk.valid().into(), CP1252.decode(chunk.invalid())])
            .collect(),
    }
}

/// Half a unit at the end, as a cut file may have, is read as U+FFFD.
fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
    String::from_utf16_lossy(&units.collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_byte_is_dropped() {
        assert_eq!(text(b"\x80\x81\x9d\x9f\xe9 \xc3\xa9"), "€\u{81}\u{9d}Ÿé é");
        assert_eq!(text(b"\xff\xfea\0\x00\xd8b\0c"), "a\u{fffd}b\u{fffd}");
        assert_eq!(text(b"\0a\0b"), "ab");
    }
}
