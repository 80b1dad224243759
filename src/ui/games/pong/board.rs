//! What is on Pong's court.

use yew::prelude::*;

use crate::engine::{Direction, Game, Playable, Seat};
use crate::games::court::End;
use crate::games::pong::{COURT, Pong};
use crate::round::EventLog;
use crate::text::fill;
use crate::ui::components::{Ambience, Effects, Icon, IconKind};
use crate::ui::context::{use_display_prefs, use_save_data};
use crate::ui::games::court::{CourtFloor, SceneryCourt, Sprite, Sprites};
use crate::ui::games::game_view::BoardProps;

/// A shorter rally is not worth a mention.
const SHORTEST_RALLY: u32 = 2;

#[component]
pub fn PongBoard(props: &BoardProps<Pong>) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let save_data = use_save_data();
    let (pong, events) = (props.round.game(), props.round.events());
    let paddle = |end: End| {
        let class =
            if end as Seat == props.round.seats().viewer() { "paddle player" } else { "paddle" };
        Sprite::paddle(class, &pong.paddles[end as usize], events)
    };
    let ball_class = if pong.countdown().is_some() { "ball unserved" } else { "ball" };
    let sprites = vec![
        Sprite::trail(&pong.ball, pong.steps_to_serve == 0 && pong.outcome().is_none()),
        paddle(End::Top),
        paddle(End::Bottom),
        Sprite::ball(ball_class, &pong.ball),
    ];

    // The style draws each side's points and keys, as decoration.
    let is_match = pong.points_to_win() > 1;
    let [bottom_points, top_points] =
        pong.points.map(|points| is_match.then(|| points.to_string()));
    let is_versus = pong.seating().players == 2;
    let key = |direction| save_data.settings().keymap.label(direction);
    let arrows_around = |words: &str| {
        html! { <><Icon kind={IconKind::Left} />{ words }<Icon kind={IconKind::Right} /></> }
    };
    let [bottom_keys, top_keys] = if prefs.is_touch {
        [text.drag_here; 2].map(arrows_around)
    } else {
        [arrows_around(""), [Direction::Left, Direction::Right].map(key).join("  ").into()]
    };
    html! {
        <div class={classes!("court", is_versus.then_some("versus"))}>
            <CourtFloor place={props.place} />
            <Ambience />
            <div class="net" data-top={top_points} data-bottom={bottom_points} aria-hidden="true" />
            if is_versus && !props.round.pilot().is_watched() {
                <p class="keys top">{ top_keys }</p>
                <p class="keys">{ bottom_keys }</p>
            }
            if pong.rally >= SHORTEST_RALLY {
                <p class="rally">{ fill(text.rally, &[("count", &pong.rally)]) }</p>
            }
            <Effects events={events.clone()} />
            <Sprites {sprites} court={COURT} step_fraction={props.step_fraction} />
        </div>
    }
}

#[component]
pub fn PongScenery(props: &BoardProps<Pong>) -> Html {
    let pong = props.round.game();
    let [bottom, top] =
        pong.paddles.each_ref().map(|paddle| Sprite::paddle("bat", paddle, &EventLog::default()));
    let trail = Sprite::trail(&pong.ball, pong.steps_to_serve == 0);
    let sprites = vec![trail, bottom, top, Sprite::ball("orb", &pong.ball)];
    html! { <SceneryCourt size={COURT} place={props.place} {sprites} step_fraction={props.step_fraction}><div class="net" /></SceneryCourt> }
}
