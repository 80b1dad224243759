//! The frame around any game's board.

use yew::prelude::*;

use super::corner::{Corner, StageName};
use crate::route::GameId;
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct GameBoardProps {
    pub game: GameId,
    /// In the board's own units: cells for Snake, court units for the ball games.
    pub width: usize,
    pub height: usize,
    /// Shows the board a quarter turn clockwise.
    #[prop_or_default]
    pub turned: bool,
    #[prop_or_default]
    pub stage: Option<StageName>,
    #[prop_or_default]
    pub is_slow: bool,
    /// Keeps a line free under the board.
    #[prop_or_default]
    pub has_meter: bool,
    /// An upright screen then keeps a line free above the name and the score.
    #[prop_or_default]
    pub has_hint_above: bool,
    /// Strokes of a finger steer, and must not scroll.
    #[prop_or_default]
    pub takes_strokes: bool,
    #[prop_or_default]
    pub node_ref: NodeRef,
    /// The board and the score.
    pub children: Html,
}

/// Fits a board to the window, and bends the game's name around one of its corners.
#[component]
pub fn GameBoard(props: &GameBoardProps) -> Html {
    let style = format!("--width:{};--height:{}", props.width, props.height);
    let text = use_text();
    let class = classes!(
        "game-board",
        props.turned.then_some("turned"),
        props.has_hint_above.then_some("hinted"),
        props.has_meter.then_some("metered"),
    );

    html! {
        <div class="board-area" data-strokes={props.takes_strokes.then_some("")}>
            <div ref={&props.node_ref} {class} {style}>
                <Corner game={props.game} stage={props.stage} />
                { props.children.clone() }
                if props.is_slow {
                    <p class="tag">{ text.slow_ball }</p>
                }
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::ui::testing::Mounted;

    fn board(turned: bool) -> Html {
        html! { <GameBoard game={GameId::Snake} width={28} height={16} {turned}><hr /></GameBoard> }
    }

    #[wasm_bindgen_test]
    async fn frames_its_children_and_gives_the_style_their_size() {
        let page = Mounted::new(board(false)).await;
        assert_eq!(page.count(".game-board > hr"), 1);
        assert_eq!(
            page.find(".game-board").get_attribute("style").unwrap(),
            "--width:28;--height:16"
        );
    }

    #[wasm_bindgen_test]
    async fn names_the_game_once_for_a_screen_reader() {
        let page = Mounted::new(board(false)).await;
        assert_eq!(page.text("h1[aria-label=Snake]"), "SNAAAAAAKE");
        assert_eq!(page.text("h1 .vertical"), "SNAAA");
    }

    #[wasm_bindgen_test]
    async fn turns_without_remounting_the_board() {
        let mut page = Mounted::new(board(false)).await;
        let child = page.find("hr");
        assert_eq!(page.count(".turned"), 0);
        page.update(board(true)).await;
        assert_eq!(page.find(".turned > hr"), child);
    }
}
