//! An unfinished round as stored values: a header, and parts that are written once.
//!
//! Saving again writes the header and only the parts that are new, so it costs the same however
//! long the round is. The header goes last, so a save that is cut off leaves the previous one whole.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{KeyValueStore, StoreFull, keys};
use crate::codec::{Envelope, FormatError, compress, decompress};
use crate::engine::PackedInput;
use crate::replay::{InputLog, LONGEST_CODE, MOST_STEPS, Replay};
use crate::round::{Help, RoundSummary, Snapshot};

const HEADER: Envelope = Envelope { tag: "round", version: 3, limit: 100_000 };
const HEADER_2: Envelope = Envelope { version: 2, ..HEADER };
const PART: Envelope = Envelope { tag: "part", version: 1, limit: 2 * LONGEST_CODE };
const STEPS_PER_PART: usize = 1024;
const MOST_BYTES_PER_PART: usize = 8 * STEPS_PER_PART;

/// The order of the fields is the format.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub summary: RoundSummary,
    pub order: u32,
    /// Parts 1 to this number hold the inputs, compressed.
    input_parts: usize,
    /// The inputs after the last part.
    tail: Vec<PackedInput>,
    pub help: Option<Help>,
}

impl Header {
    pub fn steps(&self) -> usize {
        self.input_parts * STEPS_PER_PART + self.tail.len()
    }
}

/// Part 0: what never changes during a round. The order of the fields is the format.
#[derive(Serialize, Deserialize)]
struct Start {
    attachment: Vec<u8>,
    /// A replay code.
    rival: Option<String>,
}

/// What this tab saved last. While the stored header is the same, so are the inputs.
pub struct LastSaved {
    pub name: String,
    pub header: String,
    pub snapshot: Snapshot,
}

/// The values that one save writes.
pub struct Update {
    header_key: String,
    pub header: String,
    parts: Vec<(String, String)>,
}

impl Update {
    /// `stored_steps` is the length of the earlier save that this one extends, if there is one.
    pub fn new(name: &str, snapshot: &Snapshot, order: u32, stored_steps: Option<usize>) -> Self {
        let inputs = &snapshot.inputs;
        let chunk = |part: usize| -> Vec<PackedInput> {
            let steps = part * STEPS_PER_PART..(part + 1) * STEPS_PER_PART;
            steps.map_while(|step| inputs.get(step)).collect()
        };
        let mut parts = Vec::new();
        if stored_steps.is_none() {
            let start = Start {
                attachment: snapshot.attachment.clone(),
                rival: snapshot.rival.as_ref().map(|rival| rival.encode()),
            };
            parts.push((part_key(name, 0), PART.encode(&start)));
        }
        let input_parts = inputs.len() / STEPS_PER_PART;
        for part in stored_steps.unwrap_or(0) / STEPS_PER_PART..input_parts {
            let bytes = compress(&chunk(part));
            parts.push((part_key(name, part + 1), PART.encode_bytes(&bytes)));
        }
        let tail = chunk(input_parts);
        let (summary, help) = (snapshot.summary.clone(), snapshot.help);
        let header = Header { summary, order, input_parts, tail, help };
        Self { header_key: header_key(name), header: HEADER.encode(&header), parts }
    }

    /// Writes all of it or none.
    pub fn write(&self, store: &dyn KeyValueStore) -> Result<(), StoreFull> {
        // After an Undo the parts replace those of the earlier save.
        let before: Vec<_> = self.parts.iter().map(|(key, _)| (key, store.get(key))).collect();
        let parts = self.parts.iter().try_for_each(|(key, text)| store.set(key, text));
        let written = parts.and_then(|()| store.set(&self.header_key, &self.header));
        if written.is_err() {
            for (key, text) in before.into_iter().rev() {
                match text {
                    Some(text) => store.set(key, &text)?,
                    None => store.remove(key),
                }
            }
        }
        written
    }
}

pub fn header_key(name: &str) -> String {
    [keys::ROUND, name].concat()
}

fn part_key(name: &str, number: usize) -> String {
    format!("{}{name}.{number}", keys::ROUND_PART)
}

/// The header's key comes first.
pub fn all_keys(store: &dyn KeyValueStore, name: &str) -> Vec<String> {
    [vec![header_key(name)], store.keys(&format!("{}{name}.", keys::ROUND_PART))].concat()
}

pub fn decode_header(text: &str) -> Result<Header, FormatError> {
    let header = match HEADER_2.decode(text) {
        Ok((summary, order, input_parts, tail)) => {
            Header { summary, order, input_parts, tail, help: None }
        }
        Err(FormatError::Newer) => HEADER.decode(text)?,
        Err(error) => return Err(error),
    };
    if header.input_parts > MOST_STEPS / STEPS_PER_PART || header.tail.len() >= STEPS_PER_PART {
        return Err(FormatError::TooLarge);
    }
    Ok(header)
}

/// Whether the round has its levels with it, as a race and a round of the first release may.
pub fn carries_levels(store: &dyn KeyValueStore, name: &str) -> bool {
    let start = store.get(&part_key(name, 0)).and_then(|text| PART.decode::<Start>(&text).ok());
    start.is_some_and(|start| start.rival.is_some() || !start.attachment.is_empty())
}

pub fn read(store: &dyn KeyValueStore, name: &str) -> Result<Snapshot, FormatError> {
    let get = |key: String| store.get(&key).ok_or(FormatError::Cut);
    let header = decode_header(&get(header_key(name))?)?;
    let Start { attachment, rival } = PART.decode(&get(part_key(name, 0))?)?;
    let mut inputs = Vec::new();
    for number in 1..=header.input_parts {
        let bytes = PART.decode_bytes(&get(part_key(name, number))?)?;
        let part: Vec<PackedInput> = decompress(&bytes, MOST_BYTES_PER_PART)?;
        if part.len() != STEPS_PER_PART {
            return Err(FormatError::Altered);
        }
        inputs.extend(part);
    }
    Ok(Snapshot {
        summary: header.summary,
        help: header.help,
        inputs: InputLog::from_iter(inputs.into_iter().chain(header.tail)),
        attachment,
        rival: rival.map(|code| Replay::decode(&code).map(Rc::new)).transpose()?,
    })
}
