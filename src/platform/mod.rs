//! The browser, one facility per file.

pub mod animations;
pub mod audio;
pub mod clock;
pub mod device;
pub mod double_press;
pub mod entropy;
pub mod files;
pub mod focus;
pub mod frames;
pub mod gamepad;
pub mod keyboard;
pub mod live;
pub mod location;
pub mod offline;
pub mod page;
pub mod picture;
pub mod pointer;
pub mod share;
pub mod splash;
pub mod storage;
pub mod synth;
pub mod taps;
pub mod tasks;
pub mod visibility;
pub mod wake_lock;
