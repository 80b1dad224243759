//! One state of Pong as a single SVG.

use yew::prelude::*;

use crate::games::pong::{COURT, Pong};
use crate::ui::games::court::StillCourt;
use crate::ui::games::game_view::StillProps;

#[component]
pub fn PongStill(StillProps { game, .. }: &StillProps<Pong>) -> Html {
    let middle = (COURT.x / 2.0).to_string();
    let [bottom, top] = game.points;
    html! {
        <StillCourt size={COURT} paddles={game.paddles.to_vec()} balls={vec![game.ball]}>
            <path class="halfway" d={format!("M8 {}H{}", COURT.y / 2.0, COURT.x)} />
            if game.points_to_win() > 1 {
                for (class, points, y) in [("far", top, 0.35), ("near", bottom, 0.8)] {
                    <text {class} x={middle.clone()} y={(COURT.y * y).to_string()}>{ points }</text>
                }
            }
        </StillCourt>
    }
}
