//! What a player has made in the editor, as the code that a link carries.

use std::rc::Rc;

use crate::codec::{Envelope, FormatError, checksum, deflate, inflate};
use crate::route::{LinkError, Query, Reader};

/// The name of the link's option.
const DESIGN: &str = "design";
/// In characters, for the name of a level or a set, and for an author.
pub const LONGEST_NAME: usize = 40;
const TAG: &str = "level";
/// Both limits leave room for the largest design that the editor can make.
const LONGEST_CODE: usize = 20_000;
const MOST_BYTES: usize = 20_000;

/// What needs no new piece keeps version 1, and so its link and its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DesignVersion {
    Level = 1,
    /// Snake's alone.
    Puzzle = 2,
}

impl DesignVersion {
    fn envelope(self) -> Envelope {
        Envelope { tag: TAG, version: self as usize, limit: LONGEST_CODE }
    }
}

/// A code in its one spelling. It is part of a round's options, so a replay and a saved round each
/// name the whole level, and need nothing else from the device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design(Rc<str>);

impl Design {
    pub fn new(version: DesignVersion, content: &[u8]) -> Self {
        Self(version.envelope().encode_bytes(&deflate(content)).into())
    }

    pub fn is_in(link: &mut Reader) -> bool {
        link.text(DESIGN).is_some()
    }

    /// The version to read the link's design as. For one from a later release it is the latest.
    pub fn version_in(link: &mut Reader) -> DesignVersion {
        let code = link.text(DESIGN).unwrap_or_default();
        match DesignVersion::Level.envelope().decode_bytes(code) {
            Err(FormatError::Newer) => DesignVersion::Puzzle,
            _ => DesignVersion::Level,
        }
    }

    /// The link's design, with what `parse` makes of its content.
    pub fn read<T>(
        link: &mut Reader,
        version: DesignVersion,
        parse: fn(&[u8]) -> Result<T, LinkError>,
    ) -> Option<(Self, T)> {
        let decode = |code| -> Result<_, LinkError> {
            let body = version.envelope().decode_bytes(code)?;
            let content = parse(&inflate(&body, MOST_BYTES)?)?;
            Ok((Self(version.envelope().encode_bytes(&body).into()), content))
        };
        decode(link.text(DESIGN).unwrap_or_default()).map_err(|error| link.reject_level(error)).ok()
    }

    /// Never 0.
    pub fn id(&self) -> u32 {
        checksum(self.0.as_bytes()).max(1)
    }

    /// The id of the design in these options, which may have been shortened.
    pub fn id_in(options: &Query) -> Option<u32> {
        let text = Reader::new(options).text(DESIGN)?;
        Some(text.parse().unwrap_or_else(|_| Self(text.into()).id()))
    }

    /// These options with their design's id in place of its code.
    pub fn shorten(options: &Query) -> Query {
        Self::id_in(options).map_or(options.clone(), |id| options.replaced(DESIGN, &id.to_string()))
    }

    pub fn write(&self, query: Query) -> Query {
        query.with(DESIGN, &self.0)
    }
}
