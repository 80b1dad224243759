//! Lets the player hear and feel each event.

use yew::prelude::*;

use crate::engine::Cue;
use crate::platform::{clock, device};
use crate::round::{EventLog, LoggedEvent};
use crate::ui::context::{use_display_prefs, use_save_data};
use crate::ui::sounds::play_cue;

/// Milliseconds. Knocks that come faster than this are heard as a buzz.
const SHORTEST_GAP: f64 = 80.0;

/// Plays the latest event. Of several that come in one render, one sound is all that is heard.
/// A phone also vibrates, if the round is the player's own.
#[hook]
pub fn use_sound(events: &EventLog, is_own_round: bool) {
    let loudness = use_save_data().settings().loudness();
    let vibrates = use_display_prefs().is_touch && is_own_round && loudness > 0;
    let last_played = use_mut_ref(|| f64::MIN);
    use_effect_with(events.iter().next_back(), move |latest| {
        let Some(LoggedEvent { event, streak, .. }) = *latest else { return };
        let now = clock::now();
        if matches!(event.cue, Cue::Bounce | Cue::Crack)
            && now - *last_played.borrow() < SHORTEST_GAP
        {
            return;
        }
        last_played.replace(now);
        play_cue(event.cue, streak, loudness);
        if vibrates && let Some(milliseconds) = vibration(event.cue) {
            device::vibrate(milliseconds);
        }
    });
}

fn vibration(cue: Cue) -> Option<u32> {
    match cue {
        Cue::Eat | Cue::Gold | Cue::Unlock | Cue::Return | Cue::Catch => Some(10),
        Cue::Poison | Cue::Blast | Cue::Point | Cue::Miss => Some(30),
        Cue::Lose | Cue::Win => Some(80),
        _ => None,
    }
}
