//! Small pictures in the colour of the text. `assets/art/icons.svg` draws them.

use strum::{Display, VariantArray};
use yew::prelude::*;

use super::art::Art;
use crate::engine::Direction;

/// Which picture an [`Icon`] shows.
#[derive(Clone, Copy, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum IconKind {
    Back,
    Brittle,
    Check,
    Close,
    Crate,
    Crown,
    Daily,
    Down,
    Editor,
    Eraser,
    Fill,
    Flee,
    Flip,
    Fog,
    Friends,
    Gate,
    Hint,
    Key,
    Left,
    Legend,
    Lock,
    Loud,
    Minus,
    Mirror,
    More,
    Muted,
    Options,
    Pause,
    Pit,
    Play,
    Plus,
    Poison,
    Portal,
    Records,
    Redo,
    Restart,
    Rewind,
    Right,
    Settings,
    Star,
    Undo,
    Unfinished,
    Up,
    Walls,
    Watch,
}

impl IconKind {
    pub fn arrow(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Right => Self::Right,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub kind: IconKind,
}

#[component]
pub fn Icon(props: &IconProps) -> Html {
    html! { <Art name={format!("icon-{}", props.kind)} class="icon" /> }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::ui::components::ArtSheets;
    use crate::ui::testing::Mounted;

    #[wasm_bindgen_test]
    async fn every_icon_is_drawn() {
        let page = Mounted::new(html! { <ArtSheets /> }).await;
        for kind in IconKind::VARIANTS {
            assert_eq!(page.count(&format!("symbol#icon-{kind}")), 1, "{kind}");
        }
    }
}
