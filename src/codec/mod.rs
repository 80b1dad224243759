//! Values as bytes and as text, for links, files and storage.

mod bytes;
mod checksum;
mod compress;
mod envelope;
mod error;

pub use bytes::to_bytes;
pub use checksum::checksum;
pub use compress::{compress, decompress, deflate, inflate};
pub use envelope::{Envelope, is_base64url};
pub use error::FormatError;
