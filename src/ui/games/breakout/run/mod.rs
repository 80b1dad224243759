//! A run on the page.

mod board;
mod boss_bar;
mod build;
mod info;
mod menu;
mod offer;
mod perk_icon;
mod perk_list;
mod still;
mod unlocks;
mod wall;

pub use board::{RunBoard, RunScenery};
pub use info::{PLACES, add_info};
pub use menu::{NextPerkCard, TierField};
pub use perk_list::PerkList;
pub use still::RunStill;
pub use unlocks::PerkNews;
