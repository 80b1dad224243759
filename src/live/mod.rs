//! Play between devices, apart from the browser. Start reading at [`Room`]. docs/live.md describes the
//! protocol and its limits.
//!
//! Every packet repeats all that its receiver may still lack, so any packet can be lost, doubled or late.

mod game;
mod gestures;
mod guest;
mod hold;
mod host;
mod invitation;
mod live_match;
mod lobby;
mod pacing;
mod packet;
mod rate_limit;
mod room;
mod settings;
mod shared_log;
mod ticket;
mod timeline;
pub mod tracker;
mod transport;
mod trouble;

pub use game::LiveGame;
pub use hold::Flow;
pub use invitation::{Invitation, LiveGameId, Secret};
pub use live_match::{LiveMatch, MatchView};
pub use lobby::{Fixture, Lobby, Member, Presence, Rematch};
pub use packet::{LARGEST_PACKET, Packet, PacketError, Reply, VERSION};
pub use rate_limit::RateLimit;
pub use room::{Command, MOST_PACKETS_PER_SECOND, Room, RoomView};
pub use settings::NetworkSettings;
pub use shared_log::{SharedLog, Update};
pub use ticket::Ticket;
pub use timeline::{FRAME, Timeline};
pub use transport::{DeviceId, Reach, Transport};
pub use trouble::Trouble;
