//! A level file's bytes as text.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-16 and UTF-8, and takes anything else for Windows-1252. A set's id is a checksum of
/// its levels with their names, so reading a file in another way would part it from its records.
pub fn text(bytes: &[u8]) -> String {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => UTF_16LE.decode(bytes).0.into(),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => UTF_16BE.decode(bytes).0.into(),
        // Piece by piece, since a set that many people edited may mix the two.
        _ => bytes
            .utf8_chunks()
            .flat_map(|chunk| [chunk.valid().into(), WINDOWS_1252.decode(chunk.invalid()).0])
            .collect(),
    }
}
