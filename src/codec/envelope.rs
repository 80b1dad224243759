//! Wraps a value as text that tells when it has been cut, altered or written by a later release:
//! `<tag><version>-<length>-<postcard bytes as base64url><CRC-32 in hexadecimal>`.

use std::cmp::Ordering;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{FormatError, checksum, to_bytes};

const CRC_DIGITS: usize = 8;

/// One kind of stored or shared text.
pub struct Envelope {
    pub tag: &'static str,
    pub version: usize,
    /// The most characters that are read.
    pub limit: usize,
}

impl Envelope {
    pub fn encode(&self, value: &impl Serialize) -> String {
        self.encode_bytes(&to_bytes(value))
    }

    pub fn decode<T: DeserializeOwned>(&self, text: &str) -> Result<T, FormatError> {
        postcard::from_bytes(&self.decode_bytes(text)?).or(Err(FormatError::Altered))
    }

    pub fn encode_bytes(&self, bytes: &[u8]) -> String {
        let body = BASE64_URL_SAFE_NO_PAD.encode(bytes);
        format!(
            "{}{}-{}-{body}{}",
            self.tag,
            self.version,
            body.len(),
            hex_checksum(body.as_bytes())
        )
    }

    /// `text` from the first word on that starts as this kind of text does, in any version.
    pub fn find<'a>(&self, text: &'a str) -> Option<&'a str> {
        let (start, _) = text.match_indices(self.tag).find(|&(at, tag)| {
            let starts_a_word = !text.as_bytes()[..at].last().is_some_and(is_base64url);
            starts_a_word && number(&text.as_bytes()[at + tag.len()..]).is_ok()
        })?;
        Some(&text[start..])
    }

    /// Skips what mail and chat put into long text, and ignores whatever follows its end.
    pub fn decode_bytes(&self, text: &str) -> Result<Vec<u8>, FormatError> {
        if text.len() > self.limit {
            return Err(FormatError::TooLarge);
        }
        let text: Vec<u8> = text.bytes().filter(is_base64url).collect();
        let tag = self.tag.as_bytes();
        let untagged = if tag.starts_with(&text) { FormatError::Cut } else { FormatError::Foreign };
        let (version, rest) = number(text.strip_prefix(tag).ok_or(untagged)?)?;
        match version.cmp(&self.version) {
            Ordering::Greater => return Err(FormatError::Newer),
            Ordering::Less => return Err(FormatError::Altered),
            Ordering::Equal => {}
        }
        let (length, rest) = number(rest)?;
        let (body, rest) = rest.split_at_checked(length).ok_or(FormatError::Cut)?;
        if rest.get(..CRC_DIGITS).ok_or(FormatError::Cut)? != hex_checksum(body).as_bytes() {
            return Err(FormatError::Altered);
        }
        BASE64_URL_SAFE_NO_PAD.decode(body).or(Err(FormatError::Altered))
    }
}

pub fn is_base64url(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-_".contains(byte)
}

fn hex_checksum(body: &[u8]) -> String {
    format!("{:08x}", checksum(body))
}

/// A decimal number up to a dash, and what follows the dash.
fn number(text: &[u8]) -> Result<(usize, &[u8]), FormatError> {
    let end = text.iter().position(|byte| !byte.is_ascii_digit()).ok_or(FormatError::Cut)?;
    let number = str::from_utf8(&text[..end]).ok().and_then(|digits| digits.parse().ok());
    number.zip(text[end..].strip_prefix(b"-")).ok_or(FormatError::Altered)
}
