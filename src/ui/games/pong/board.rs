//! What is on Pong's court.

use yew::prelude::*;

use crate::engine::Game;
use crate::games::pong::{Mode, Pong};
use crate::ui::games::court::{Court, Sprite};
use crate::ui::games::game_view::BoardProps;

#[component]
pub fn PongBoard(props: &BoardProps<Pong>) -> Html {
    let pong = &props.game;
    let [bottom, top] = &pong.paddles;
    let ball_class = if pong.countdown().is_some() { "ball unserved" } else { "ball" };
    let sprites = vec![
        Sprite::paddle("paddle", top),
        Sprite::paddle("paddle player", bottom),
        Sprite::ball(ball_class, &pong.ball),
    ];
    let is_match = pong.config.mode != Mode::Classic;
    let [bottom_points, top_points] =
        pong.points.map(|points| is_match.then(|| points.to_string()));
    html! {
        <Court {sprites} step_times={props.step_times} events={props.events.clone()}>
            // The style draws each side's points, as decoration.
            <div class="net" data-top={top_points} data-bottom={bottom_points} aria-hidden="true" />
        </Court>
    }
}
