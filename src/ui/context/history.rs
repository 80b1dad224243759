//! The browser's history, with an entry for each screen.

use crate::platform::location;

/// The entry of a screen's panel. It has the screen's address, which the panel may change. So the
/// screen's own entry is out of date, and the panel is only ever left by going back to that entry, which
/// then takes the address over.
struct PanelEntry {
    screen_depth: u32,
    /// The screen stays mounted under it, so Back need not show that screen again.
    is_modal: bool,
    /// The page has closed the panel by itself, and the browser is about to follow.
    is_closed: bool,
    /// The address of a screen that has been opened from the panel.
    next: Option<String>,
}

/// Follows the address, and tells the browser's moves from the page's own.
pub struct History {
    fragment: String,
    panel: Option<PanelEntry>,
}

impl History {
    /// After a reload in a panel, that panel's entry is open.
    pub fn new() -> Self {
        Self { fragment: location::fragment(), panel: present_panel() }
    }

    pub fn push(&mut self, fragment: &str) {
        self.close_panel();
        if let Some(panel) = &mut self.panel {
            panel.next = Some(fragment.into());
        } else {
            location::push(fragment, false);
            self.fragment = location::fragment();
        }
    }

    pub fn replace(&mut self, fragment: &str) {
        match &mut self.panel {
            Some(PanelEntry { next: Some(next), .. }) => *next = fragment.into(),
            // A write to the history could cancel the way back that is under way.
            Some(PanelEntry { is_closed: true, .. }) => self.fragment = fragment.into(),
            _ => {
                location::replace(fragment);
                self.fragment = location::fragment();
            }
        }
    }

    /// Returns whether the entry before this one is a screen of Tricade's to go back to.
    pub fn back(&self) -> bool {
        let has_screen_before = location::entry().is_some_and(|entry| entry.depth > 0);
        if has_screen_before {
            location::back();
        }
        has_screen_before
    }

    pub fn open_panel(&mut self) {
        location::push(&self.fragment, true);
        self.panel = present_panel();
    }

    pub fn open_modal(&mut self) {
        self.open_panel();
        if let Some(panel) = &mut self.panel {
            panel.is_modal = true;
        }
    }

    pub fn close_panel(&mut self) {
        if let Some(panel) = &mut self.panel
            && !panel.is_closed
        {
            panel.is_closed = true;
            location::back();
        }
    }

    /// The browser has moved. Returns the address to show, unless that screen is on show already.
    pub fn follow_browser(&mut self) -> Option<String> {
        let has_new_screen = match self.panel.take() {
            // Forward leads to the entry of a panel that has been closed, and that stays closed.
            panel if present_panel().is_some() => {
                self.panel = panel.or_else(present_panel);
                self.close_panel();
                location::fragment() != self.fragment
            }
            Some(panel)
                if location::entry().is_some_and(|entry| entry.depth == panel.screen_depth) =>
            {
                // An empty fragment would leave the address as it is.
                location::replace(if self.fragment.is_empty() { "#" } else { &self.fragment });
                if let Some(next) = panel.next {
                    location::push(&next, false);
                }
                !panel.is_closed && !panel.is_modal
            }
            _ => location::fragment() != self.fragment,
        };
        self.fragment = location::fragment();
        has_new_screen.then(|| self.fragment.clone())
    }
}

fn present_panel() -> Option<PanelEntry> {
    let screen_depth = location::entry().filter(|entry| entry.is_panel)?.depth.checked_sub(1)?;
    Some(PanelEntry { screen_depth, is_modal: false, is_closed: false, next: None })
}
