//! Tells the kinds of file apart by what they hold, since people rename files.

use super::backup;
use crate::replay::Replay;

/// What a file that the player opens turns out to be.
#[derive(Debug, PartialEq, Eq)]
pub enum FileContents {
    LevelSet,
    /// Holds the text from the start of the backup on.
    Backup(String),
    /// Holds the text from the start of the code on.
    Replay(String),
    Unknown,
}

impl FileContents {
    pub fn of(bytes: &[u8]) -> Self {
        // All that is looked for is ASCII, which UTF-16 pads with zeros.
        let text = String::from_utf8_lossy(bytes).replace('\0', "");
        if text.to_ascii_lowercase().contains("bricks:") {
            Self::LevelSet
        } else if let Some(backup) = backup::ENVELOPE.find(&text) {
            Self::Backup(backup.into())
        } else if let Some(code) = Replay::find_code(&text) {
            Self::Replay(code.into())
        } else {
            Self::Unknown
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_after_whatever_was_put_before_it() {
        let utf_16: Vec<u8> = "\u{feff}r1-2-AA".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [b"r1-2-AA", &b"for Sam:\r\nhttps://a.b/#/replay/r1-2-AA"[..], &utf_16] {
            assert_eq!(FileContents::of(bytes), FileContents::Replay("r1-2-AA".into()));
        }
        let challenge = FileContents::of(b"Beat it: https://a.b/#/challenge/ch1-2-AA");
        assert_eq!(challenge, FileContents::Replay("ch1-2-AA".into()));
    }

    #[test]
    fn what_only_looks_like_a_code_does_not_mislead() {
        assert_eq!(FileContents::of(b"Level:\nr2-d2\nBricks:\n"), FileContents::LevelSet);
        assert!(matches!(FileContents::of(b"backup2-9-AA\nr1-A"), FileContents::Backup(_)));
        assert_eq!(FileContents::of(b"a backup for1-2"), FileContents::Unknown);
    }
}
