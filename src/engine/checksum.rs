//! CRC-32, as zip and PNG use it.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub fn checksum(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}
