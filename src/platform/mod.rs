//! The browser, one facility per file.

pub mod clock;
pub mod entropy;
pub mod focus;
pub mod frames;
pub mod keyboard;
pub mod location;
pub mod pointer;
pub mod storage;
pub mod visibility;
