//! One state of Pong as a single SVG.

use yew::prelude::*;

use super::face::face_symbol;
use super::features::{FeatureShapes, Symbol};
use super::sprites::{FACE_OFFSET, FACE_SIZE};
use crate::games::court::End;
use crate::games::pong::Pong;
use crate::ui::games::court::StillCourt;
use crate::ui::games::game_view::StillProps;

#[component]
pub fn PongStill(StillProps { game, .. }: &StillProps<Pong>) -> Html {
    let size = game.tuning.court_size;
    let middle = (size.x / 2.0).to_string();
    let [bottom, top] = game.points;
    html! {
        <StillCourt {size} paddles={game.paddles.to_vec()} balls={Vec::from_iter(game.shots.iter().map(|shot| shot.ball))}>
            <path class="halfway" d={format!("M8 {}H{}", size.y / 2.0, size.x)} />
            <FeatureShapes court={game.court} />
            if let Some(rung) = game.config.rung() {
                <Symbol name={face_symbol(rung)} centre={game.paddles[End::Top as usize].centre + FACE_OFFSET} radius={FACE_SIZE / 2.0} />
            }
            if game.tuning.points_to_win > 1 {
                for (class, points, y) in [("far", top, 0.35), ("near", bottom, 0.8)] {
                    <text {class} x={middle.clone()} y={(size.y * y).to_string()}>{ points }</text>
                }
            }
        </StillCourt>
    }
}
