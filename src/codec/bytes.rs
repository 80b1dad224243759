//! A value as postcard bytes.

use serde::Serialize;

pub fn to_bytes(value: &(impl Serialize + ?Sized)) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data always serialises")
}
