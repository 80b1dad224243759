//! What every screen shares. Most files have a provider, and the hooks that read it.

mod dispatcher;
mod display;
mod history;
mod input;
mod live_region;
mod navigation;
mod notice_words;
mod notices;
mod save_data;
mod screen;

pub use dispatcher::{Dispatcher, round_start, use_dispatcher};
pub use display::{DisplayPrefs, DisplayProvider, use_display_prefs, use_text};
pub use input::{DeviceEvent, InputProvider, use_back, use_device_events, use_go_back};
pub use live_region::{LiveRegion, use_announcement};
pub use navigation::{NavigationProvider, Navigator, use_navigator, use_visit};
pub use notices::{
    Notice, NoticeProvider, Notices, Notifier, use_held_notices, use_notices, use_notifier,
};
pub use save_data::{SaveDataHandle, SaveDataProvider, use_save_data};
pub use screen::{DraftAddress, Launch, Screen};
