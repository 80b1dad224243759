//! What every screen shares. Each file has a provider, and the hooks that read it.

mod dispatcher;
mod display;
mod history;
mod input;
mod live_region;
mod navigation;
mod notices;
mod save_data;

pub use dispatcher::{Dispatcher, round_start, use_dispatcher};
pub use display::{DisplayPrefs, DisplayProvider, use_display_prefs, use_text};
pub use input::{DeviceEvent, InputProvider, use_back, use_device_events, use_go_back};
pub use live_region::{LiveRegion, use_announcement};
pub use navigation::{
    DraftAddress, Launch, NavigationProvider, Navigator, Screen, use_navigator, use_visit,
};
pub use notices::{
    Notice, NoticeProvider, Notices, Notifier, use_held_notices, use_notices, use_notifier,
};
pub use save_data::{SaveDataHandle, SaveDataProvider, use_save_data};
