//! A run: eight walls, with a perk to choose after each. docs/runs.md has its rules. Start reading at
//! `course.rs`.

mod ball;
mod boss;
mod bot;
mod course;
mod drawing;
mod drops;
mod edition;
mod fight;
mod flight;
mod goals;
mod hits;
mod offers;
mod options;
mod perks;
mod state;
mod stats;
mod tier;

pub use ball::RunBall;
pub use boss::{Boss, BossKind};
pub use bot::RunBot;
pub use drawing::wall as drawn_wall;
pub use drops::{COIN, DART, STONE};
pub use edition::Edition;
pub use goals::{Goal, Mark};
pub use hits::MOST_WAITING_HITS;
pub use offers::OFFERED;
pub use options::{PerkPool, RunOptions};
pub use perks::{Card, Family, Held, MOST_PICKS, PICKS_FOR_KINSHIP, Perk, Perks};
pub use state::{COURT, MOST_BALLS, Run, RunPhase, WALLS};
pub use stats::Stats;
pub use tier::Tier;
