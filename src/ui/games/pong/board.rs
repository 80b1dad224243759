//! What is on Pong's court.

use yew::prelude::*;

use crate::engine::{Direction, Game};
use crate::games::pong::{COURT, Mode, Pong};
use crate::round::EventLog;
use crate::text::fill;
use crate::ui::components::Effects;
use crate::ui::context::{use_display_prefs, use_save_data};
use crate::ui::games::court::{Sprite, Sprites, scenery_court};
use crate::ui::games::game_view::BoardProps;

/// A shorter rally is not worth a mention.
const SHORTEST_RALLY: u32 = 2;

#[component]
pub fn PongBoard(props: &BoardProps<Pong>) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let save_data = use_save_data();
    let pong = &props.game;
    let [bottom, top] = &pong.paddles;
    let ball_class = if pong.countdown().is_some() { "ball unserved" } else { "ball" };
    let sprites = vec![
        Sprite::trail(&pong.ball, pong.steps_to_serve == 0 && pong.outcome().is_none()),
        Sprite::paddle("paddle", top, &props.events),
        Sprite::paddle("paddle player", bottom, &props.events),
        Sprite::ball(ball_class, &pong.ball),
    ];

    // The style draws each side's points and keys, as decoration.
    let is_match = pong.config.mode != Mode::Classic;
    let [bottom_points, top_points] =
        pong.points.map(|points| is_match.then(|| points.to_string()));
    let is_versus = pong.config.mode == Mode::Versus;
    let key = |direction| save_data.settings().keymap.label(direction);
    let [bottom_keys, top_keys] =
        [["◀\u{fe0e}", "▶\u{fe0e}"], [key(Direction::Left), key(Direction::Right)]]
            .map(|keys| if prefs.is_touch { text.drag_here.into() } else { keys.join("  ") });
    html! {
        <div class={classes!("court", is_versus.then_some("versus"))}>
            <div class="net" data-top={top_points} data-bottom={bottom_points} aria-hidden="true" />
            if is_versus && !props.pilot.is_watched() {
                <p class="keys top">{ top_keys }</p>
                <p class="keys">{ bottom_keys }</p>
            }
            if pong.rally >= SHORTEST_RALLY {
                <p class="rally">{ fill(text.rally, &[("count", &pong.rally)]) }</p>
            }
            <Effects events={props.events.clone()} />
            <Sprites {sprites} court={COURT} progress={props.progress} />
        </div>
    }
}

/// The game that plays behind the title. It has none of the stable markup.
pub fn scenery(pong: &Pong, progress: Option<f64>) -> Html {
    let [bottom, top] =
        pong.paddles.each_ref().map(|paddle| Sprite::paddle("bat", paddle, &EventLog::default()));
    let trail = Sprite::trail(&pong.ball, pong.steps_to_serve == 0);
    let sprites = vec![trail, bottom, top, Sprite::ball("orb", &pong.ball)];
    scenery_court(COURT, html! { <div class="net" /> }, sprites, progress)
}
