//! The grid. Each part takes its cells by value, so Yew skips every part that a move leaves alone.

use std::rc::Rc;

use yew::prelude::*;

use super::box_cell::BoxCell;
use crate::view::snake::cells::Look;

#[derive(PartialEq, Properties)]
pub struct SnakeProps {
    /// What each cell shows, row by row.
    pub looks: Rc<[Look]>,
    pub width: usize,
}

/// The snake and its food, as a grid of box cells. The cells say what is where. `Ground` is drawn
/// under them, and the items and the `Creature` over them.
#[component]
pub fn Snake(props: &SnakeProps) -> Html {
    html! {
        <div class="grid" aria-hidden="true">
            for (y, row) in props.looks.chunks(props.width).enumerate() {
                <Row {y} looks={row.to_vec()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    y: usize,
    looks: Vec<Look>,
}

#[component]
fn Row(props: &RowProps) -> Html {
    html! {
        <div class="row">
            for (x, &look) in props.looks.iter().enumerate() {
                <BoxCell {x} y={props.y} {look} />
            }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::engine::{Direction, Game};
    use crate::games::snake::{Config, ModeName, SnakeGame, Turns};
    use crate::ui::testing::Mounted;
    use crate::view::snake::cells;

    fn grid(game: &SnakeGame, ghost: Option<&SnakeGame>) -> Html {
        let looks = Rc::from(cells::looks(game, ghost));
        html! { <Snake {looks} width={game.board().width} /> }
    }

    fn new_game(mode: ModeName) -> SnakeGame {
        SnakeGame::new(&Config::named(mode), 1, 1)
    }

    #[wasm_bindgen_test]
    async fn every_cell_is_a_box_with_its_coordinates() {
        let page = Mounted::new(grid(&new_game(ModeName::Wrap), None)).await;
        assert_eq!([page.count(".row"), page.count(".row > .box[data-x][data-y]")], [16, 28 * 16]);
        assert_eq!(page.count(".row:last-child > :last-child[data-x='27'][data-y='15']"), 1);
    }

    #[wasm_bindgen_test]
    async fn a_move_changes_classes_and_keeps_the_elements() {
        let mut game = new_game(ModeName::Classic);
        let mut page = Mounted::new(grid(&game, None)).await;
        let beside_head = page.find(".box[data-x='12'][data-y='11']");
        game.step(Turns::first(Direction::Right), &mut Vec::new());
        page.update(grid(&game, None)).await;
        assert_eq!(page.find(".snake.head"), beside_head);
        assert_eq!([page.count(".snake"), page.count(".food")], [3, 1]);
    }

    #[wasm_bindgen_test]
    async fn a_crash_marks_the_wall_that_was_hit() {
        let mut game = new_game(ModeName::Maze);
        for _ in 0..2 {
            game.step(Turns::first(Direction::Up), &mut Vec::new());
        }
        let page = Mounted::new(grid(&game, None)).await;
        assert_eq!(page.find(".fatal"), page.find(".wall[data-x='8'][data-y='4']"));
    }

    #[wasm_bindgen_test]
    async fn a_ghost_is_marked_apart_from_the_snake() {
        let mut ghost = new_game(ModeName::Wrap);
        ghost.step(Turns::default(), &mut Vec::new());
        let page = Mounted::new(grid(&new_game(ModeName::Wrap), Some(&ghost))).await;
        assert_eq!([page.count(".ghost"), page.count(".ghost:not(.snake)")], [3, 1]);
    }
}
