//! The frame around any game's board.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameBoardProps {
    pub name: &'static str,
    pub mode: &'static str,
    /// In the board's own units: cells for Snake, court units for the ball games.
    pub width: usize,
    pub height: usize,
    /// Shows the board a quarter turn clockwise.
    #[prop_or_default]
    pub turned: bool,
    /// The board and the score.
    pub children: Html,
}

/// Fits a board to the window, and writes the game's name around two of its corners.
#[component]
pub fn GameBoard(props: &GameBoardProps) -> Html {
    let style = format!("--width:{};--height:{}", props.width, props.height);
    let title = html! {
        <>
            <span class="vertical">{ props.name }</span>
            { " " }
            <span class="horizontal">{ props.mode }</span>
        </>
    };
    html! {
        <div class="stage">
            <div class={classes!("game-board", props.turned.then_some("turned"))} {style}>
                <h1 class="corner">{ title.clone() }</h1>
                { props.children.clone() }
                <p class="corner mirrored" aria-hidden="true">{ title }</p>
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
        html! { <GameBoard name="Snake" mode="Wrap" width={28} height={16} {turned}><hr /></GameBoard> }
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
        assert_eq!(page.text("h1"), "Snake Wrap");
        assert_eq!(page.text("[aria-hidden=true] .vertical"), "Snake");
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
