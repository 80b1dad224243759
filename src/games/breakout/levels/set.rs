//! A set of levels, and the form that storage and replays carry it in.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{LONGEST_NAME, Level, MOST_LEVELS, read, version_1};
use crate::codec::{FormatError, checksum, to_bytes};
use crate::route::ReplayMode;

/// The levels of one campaign: the built-in ones, or those of an opened file.
#[derive(Debug, PartialEq, Eq)]
pub struct LevelSet {
    /// A checksum of the levels, so that the same file has the same records on any device.
    /// The built-in set's is 0.
    pub id: u32,
    pub name: String,
    /// Never empty.
    pub levels: Vec<Level>,
    /// It came from a replay, which may not carry the set's last levels.
    pub is_partial: bool,
}

impl LevelSet {
    /// `None` if there are no levels.
    pub fn new(name: String, levels: Vec<Level>) -> Option<Self> {
        (!levels.is_empty()).then(|| Self { id: id_of(&levels), name, levels, is_partial: false })
    }

    pub fn built_in() -> Rc<Self> {
        thread_local! {
            static SET: Rc<LevelSet> = Rc::new(LevelSet {
                id: 0,
                name: "Tricade".into(),
                levels: read(include_bytes!("../../../../assets/campaign-2.txt")).levels,
                is_partial: false,
            });
        }
        SET.with(Rc::clone)
    }

    /// The set as it is played under the first version of the rules.
    pub fn under_rules_1(&self) -> Self {
        let levels = if self.is_built_in() {
            read(include_bytes!("../../../../assets/campaign-1.txt")).levels
        } else {
            version_1::as_played(&self.levels)
        };
        // Only a made-up replay has nothing that those rules could break.
        let levels = if levels.is_empty() { self.levels.clone() } else { levels };
        Self { name: self.name.clone(), levels, ..*self }
    }

    /// The id that the first two releases gave it. They left out the symbols that the first did not
    /// read, so files that differ only in those share it.
    pub fn first_id(&self) -> u32 {
        let as_read = version_1::as_read(&self.levels);
        id_of(if as_read.is_empty() { &self.levels } else { &as_read })
    }

    /// Whether it has the levels of `excerpt` from `first` on, as any release has read them.
    pub fn agrees_with(&self, excerpt: &Self, first: usize) -> bool {
        let has_them = |levels: &[Level]| {
            levels.get(first..).is_some_and(|own| own.starts_with(&excerpt.levels[first..]))
        };
        has_them(&self.levels) || has_them(&version_1::as_read(&self.levels))
    }

    pub fn is_built_in(&self) -> bool {
        self.id == 0
    }

    /// The whole set, as storage keeps it.
    pub fn to_bytes(&self) -> Vec<u8> {
        encode(&self.name, &self.levels)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        Self::of_at_most(MOST_LEVELS, bytes)
    }

    pub(in crate::games::breakout) fn of_at_most(
        most_levels: usize,
        bytes: &[u8],
    ) -> Result<Self, FormatError> {
        let Decoded { name, levels, .. } = decode(bytes, most_levels)?;
        Self::new(name, levels).ok_or(FormatError::Altered)
    }

    /// The name and some of the levels, as a replay carries them, then whether more levels follow.
    pub fn excerpt(&self, levels: RangeInclusive<usize>) -> Vec<u8> {
        let more_follow = self.is_partial || levels.end() + 1 < self.levels.len();
        let mut bytes = encode(&self.name, self.levels.get(levels).unwrap_or_default());
        bytes.push(more_follow.into());
        bytes
    }

    /// The set with this `id`, as far as an excerpt from level `first` on holds it.
    pub fn from_excerpt(
        id: u32,
        first: usize,
        excerpt: &[u8],
        mode: ReplayMode,
    ) -> Result<Self, FormatError> {
        if excerpt.is_empty() {
            return Err(FormatError::MissingLevels);
        }
        let Decoded { name, levels: carried, rest } =
            decode(excerpt, MOST_LEVELS.saturating_sub(first))?;
        let is_partial = match rest.first() {
            Some(&more_follow) => more_follow != 0,
            // The first release did not say. Its own rounds cleared the last level carried only if
            // that was the set's last, but a race against one of them can get further.
            None => mode == ReplayMode::Race && id_of(&carried) != id,
        };
        // The levels before `first` are never played. Empty ones stand in, to keep the numbers.
        let mut levels = vec![Level::default(); first];
        levels.extend(carried);
        Ok(Self { id, name, levels, is_partial })
    }
}

fn id_of(levels: &[Level]) -> u32 {
    checksum(&to_bytes(levels)).max(1)
}

fn encode(name: &str, levels: &[Level]) -> Vec<u8> {
    let mut bytes = to_bytes(name);
    bytes.extend(to_bytes(levels));
    bytes
}

struct Decoded<'a> {
    name: String,
    levels: Vec<Level>,
    rest: &'a [u8],
}

/// Holds the bytes to the limits of a level file, and counts the levels before it reads any.
fn decode(bytes: &[u8], most_levels: usize) -> Result<Decoded<'_>, FormatError> {
    let altered = |_| FormatError::Altered;
    let (name, bytes) = postcard::take_from_bytes::<String>(bytes).map_err(altered)?;
    let (count, _) = postcard::take_from_bytes::<usize>(bytes).map_err(altered)?;
    if count > most_levels || name.chars().count() > LONGEST_NAME + 1 {
        return Err(FormatError::TooLarge);
    }
    let (levels, rest) = postcard::take_from_bytes::<Vec<Level>>(bytes).map_err(altered)?;
    if levels.is_empty() || !levels.iter().all(Level::is_well_formed) {
        return Err(FormatError::Altered);
    }
    Ok(Decoded { name, levels, rest })
}
