//! CRC-32, as zip and PNG use it.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

// The table would be a kilobyte that does not compress, and most texts are short.
static CRC_32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

pub fn checksum(bytes: &[u8]) -> u32 {
    CRC_32.checksum(bytes)
}
