//! Food, with its cross of light.

use yew::prelude::*;

use super::placement::cell_style;
use crate::games::snake::outline::position;
use crate::games::snake::{Mode, Snake};

/// A meal stays on show until the gliding head has covered it.
pub fn food_sprites(snake: &Snake, glide: Option<u32>) -> Html {
    let is_portal = snake.config().mode == Mode::Portal;
    let meal = glide.filter(|_| snake.trail()[0].ate && !is_portal).map(|_| snake.head());
    let kind = if is_portal { "portal" } else { "fruit" };
    html! {
        <div class="foods">
            for cell in meal.into_iter().chain(snake.food().iter().copied()) {
                <i
                    key={cell}
                    class={classes!(kind, "shines", (meal == Some(cell)).then_some("eaten"))}
                    style={cell_style(position(snake.board(), cell), 0)}
                >
                    <i />
                </i>
            }
        </div>
    }
}
