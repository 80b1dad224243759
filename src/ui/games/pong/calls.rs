//! The words on Pong's court: the keys, the lesson, and what has just happened.

use yew::prelude::*;

use crate::engine::{Direction, Game};
use crate::games::court::End;
use crate::games::pong::{Court, Pong};
use crate::round::Round;
use crate::text::fill;
use crate::ui::components::{Icon, IconKind};
use crate::ui::context::{use_display_prefs, use_save_data};
use crate::ui::games::Shared;
use crate::view::pong::{curve_call, is_match_point, lesson, swing_call};

/// A shorter rally is not worth a mention.
const SHORTEST_RALLY: u32 = 2;

#[derive(PartialEq, Properties)]
pub struct CallsProps {
    pub round: Shared<Round<Pong>>,
}

#[component]
pub fn Calls(CallsProps { round }: &CallsProps) -> Html {
    let (pong, prefs) = (round.game(), use_display_prefs());
    let text = prefs.text();
    let (how_to_smash, control) = prefs.by_device(
        (text.coach_smash_by_key, text.space_or_click),
        (text.coach_smash_by_touch, text.flick_or_tap),
        (text.coach_smash_by_pad, "A"),
    );
    let is_played = !round.pilot().is_watched() && pong.outcome().is_none();
    let own = End::BOTH[round.seats().viewer()];
    let (arm, has_smash) = (&pong.arms[own as usize], pong.config.mode.has_smash());
    html! {
        <>
            if is_played && round.seats().local_seats().len() == 2 {
                <VersusKeys {has_smash} gamepads={prefs.gamepads} />
            } else if is_played && pong.court == Court::Practice {
                <p class="lesson">{ lesson(arm, how_to_smash, text) }</p>
            } else if is_played && has_smash && arm.smashes == 0 {
                <p class="lesson reminder">{ text.smash_with }{ control }</p>
            }
            for (side, arm, other) in [("near", arm, curve_call(pong, text)), ("far", &pong.arms[own.other() as usize], None)] {
                if let Some(call) = swing_call(arm, text).or(other) {
                    <p class={classes!("call", side, arm.is_slow().then_some("mistimed"))} aria-hidden="true">{ call }</p>
                }
            }
            if pong.rally >= SHORTEST_RALLY {
                <p class="rally">{ fill(text.rally, &[("count", &pong.rally)]) }</p>
            } else if is_match_point(pong) && pong.steps_to_serve > 0 {
                <p class="rally">{ text.match_point }</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct VersusKeysProps {
    has_smash: bool,
    gamepads: usize,
}

/// Each player's controls, behind their own paddle.
#[component]
fn VersusKeys(&VersusKeysProps { has_smash, gamepads }: &VersusKeysProps) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let save_data = use_save_data();
    let key = |direction| save_data.settings().keymap.label(direction);
    let arrows_around = |words: &str| html! { <><Icon kind={IconKind::Left} />{ words }<Icon kind={IconKind::Right} /></> };
    let mut controls = if prefs.is_touch {
        [(); 2].map(|()| (arrows_around(text.drag_here), html! { text.flick_or_tap }))
    } else {
        let letters = [Direction::Left, Direction::Right].map(key).join("  ");
        [
            (arrows_around(""), html! { <Icon kind={IconKind::Up} /> }),
            (letters.into(), key(Direction::Up).into()),
        ]
    };
    for (number, of_player) in (1..=gamepads).zip(&mut controls) {
        *of_player = (format!("{} {number}", text.gamepad).into(), "A".into());
    }
    let [bottom, top] = controls;
    html! {
        for (class, (sliding, smashing)) in [("keys top", top), ("keys", bottom)] {
            <p {class}>
                { sliding }
                if has_smash {
                    <small>{ text.smash_with }{ smashing }</small>
                }
            </p>
        }
    }
}
