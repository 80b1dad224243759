//! Lets the player hear and feel a round.

use std::cell::{Cell, RefCell};

use strum::VariantArray;
use yew::prelude::*;

use super::use_is_hidden;
use crate::engine::{Cue, Event, Place, Playable};
use crate::platform::{audio, clock, device};
use crate::round::{LoggedEvent, Phase, Round};
use crate::sound::{Conductor, Groove};
use crate::ui::context::{use_display_prefs, use_save_data};
use crate::ui::sounds::{Heard, play_beat, play_cue};

/// Milliseconds. The same cue any sooner is heard as a buzz, and would add up to a roar.
const SHORTEST_GAP: f64 = 60.0;
/// Of more events than this in one render, only the latest are heard.
const MOST_AT_ONCE: usize = 3;

/// Plays its events and its music. All of it stops with a pause, a mute, a hidden tab, and the round's
/// screen.
#[hook]
pub fn use_sound<G: Playable>(round: &Round<G>, place: Place, groove: Groove, is_turned: bool) {
    let is_muted = use_save_data().settings().muted;
    let is_hidden = use_is_hidden();
    use_effect_with(round.phase() != Phase::Paused && !is_muted && !is_hidden, |&is_audible| {
        move || {
            if is_audible {
                audio::hush();
            }
        }
    });
    use_cues(round, place, is_turned);
    use_music(round, place, groove);
}

/// A phone also vibrates, if the round is the player's own.
#[hook]
fn use_cues<G: Playable>(round: &Round<G>, place: Place, is_turned: bool) {
    let loudness = use_save_data().settings().loudness();
    let vibrates = use_display_prefs().is_touch && !round.pilot().is_watched() && loudness > 0;
    let last_heard = use_memo(round.id(), |_| Cell::new(None));
    let played_at = use_mut_ref(|| [f64::MIN; Cue::VARIANTS.len()]);
    let events = round.events().clone();
    let latest = events.iter().next_back().map(|logged| logged.number);
    use_effect_with((round.id(), latest), move |&(_, latest)| {
        let heard_up_to = last_heard.replace(latest);
        let unheard = events.iter().rev().take_while(|logged| Some(logged.number) > heard_up_to);
        for LoggedEvent { event: Event { cue, at: [x, y], .. }, streak, .. } in
            unheard.take(MOST_AT_ONCE)
        {
            let (now, played_at) = (clock::now(), &mut played_at.borrow_mut()[cue as usize]);
            if now - *played_at < SHORTEST_GAP {
                continue;
            }
            *played_at = now;
            play_cue(
                Heard { cue, streak, place, across: if is_turned { 1.0 - y } else { x } },
                loudness,
            );
            if vibrates && let Some(milliseconds) = vibration(cue) {
                device::vibrate(milliseconds);
            }
        }
    });
}

#[hook]
fn use_music<G: Playable>(round: &Round<G>, place: Place, groove: Groove) {
    let loudness = use_save_data().settings().music_loudness();
    let conductor = use_memo(round.id(), |_| RefCell::new(Conductor::default()));
    let is_playing = round.phase() == Phase::Playing && round.speed() == 1 && loudness > 0;
    let period = round.game().period();
    use_effect_with(round.steps(), move |&step| {
        if is_playing
            && let Some(now) = audio::now()
            && let Some((beat, time)) = conductor.borrow_mut().on_step(step, period, groove, now)
        {
            play_beat(place, beat, groove.layer, loudness, time);
        }
    });
}

fn vibration(cue: Cue) -> Option<u32> {
    match cue {
        Cue::Eat | Cue::Gold | Cue::Unlock | Cue::Return | Cue::Catch => Some(10),
        Cue::Poison | Cue::Blast | Cue::Hurt | Cue::Point | Cue::Miss => Some(30),
        Cue::Lose | Cue::Win => Some(80),
        _ => None,
    }
}
