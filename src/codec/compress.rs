//! Deflated postcard, for the bulky parts of links and saved data.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{FormatError, to_bytes};

/// Above this many bytes the result is too long for a link anyway, and speed matters more.
const LARGEST_FOR_BEST_LEVEL: usize = 100_000;

pub fn compress(value: &impl Serialize) -> Vec<u8> {
    deflate(&to_bytes(value))
}

/// Stops as soon as the data would grow past `limit` bytes.
pub fn decompress<T: DeserializeOwned>(bytes: &[u8], limit: usize) -> Result<T, FormatError> {
    postcard::from_bytes(&inflate(bytes, limit)?).or(Err(FormatError::Altered))
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec(bytes, if bytes.len() > LARGEST_FOR_BEST_LEVEL { 2 } else { 9 })
}

pub fn inflate(bytes: &[u8], limit: usize) -> Result<Vec<u8>, FormatError> {
    decompress_to_vec_with_limit(bytes, limit).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => FormatError::TooLarge,
        _ => FormatError::Altered,
    })
}
