//! The browser's history, with an entry for each screen.

use crate::platform::location;

/// The entry of a screen's panel. It has the screen's address, which the panel may change. So on the
/// way back the screen's own entry is out of date, and takes the address over.
struct PanelEntry {
    screen_depth: u32,
    /// The page has closed the panel by itself, and the browser is about to follow.
    is_closed: bool,
}

/// Follows the address, and tells the browser's moves from the page's own.
pub struct History {
    fragment: String,
    panel: Option<PanelEntry>,
}

impl History {
    pub fn new() -> Self {
        Self { fragment: location::fragment(), panel: None }
    }

    pub fn push(&mut self, fragment: &str) {
        location::push(fragment);
        *self = Self::new();
    }

    pub fn replace(&mut self, fragment: &str) {
        location::replace(fragment);
        self.fragment = location::fragment();
    }

    /// Returns whether the entry before this one is a screen of Tricade's to go back to.
    pub fn back(&self) -> bool {
        let has_screen_before = location::depth().is_some_and(|depth| depth > 0);
        if has_screen_before {
            location::back();
        }
        has_screen_before
    }

    pub fn open_panel(&mut self) {
        let screen_depth = location::depth().unwrap_or(0);
        location::push(&self.fragment);
        self.panel = Some(PanelEntry { screen_depth, is_closed: false });
    }

    pub fn close_panel(&mut self) {
        if let Some(panel) = &mut self.panel
            && !panel.is_closed
            && location::depth() == Some(panel.screen_depth + 1)
        {
            panel.is_closed = true;
            location::back();
        }
    }

    /// The browser has moved. Returns the address to show, unless that screen is on show already.
    pub fn follow_browser(&mut self) -> Option<String> {
        let panel = self.panel.take();
        let has_new_screen = match panel {
            Some(panel) if location::depth() == Some(panel.screen_depth) => {
                // An empty fragment would leave the address as it is.
                location::replace(if self.fragment.is_empty() { "#" } else { &self.fragment });
                !panel.is_closed
            }
            _ => location::fragment() != self.fragment,
        };
        self.fragment = location::fragment();
        has_new_screen.then(|| self.fragment.clone())
    }
}
