//! The brushes to choose from.

use yew::prelude::*;

use crate::editor::{Brush, Draft, Edit};
use crate::route::EditorGame;
use crate::text::Text;
use crate::ui::components::{Icon, IconKind};
use crate::ui::context::use_text;
use crate::ui::games::editing;

pub fn brush_name(game: EditorGame, brush: Brush, text: &'static Text) -> String {
    let name_of_blank = if brush == Brush::ERASER { text.eraser } else { text.no_pickup };
    (editing(game).tile_name)(brush.sample(), text).unwrap_or(name_of_blank.into())
}

#[derive(PartialEq, Properties)]
pub struct PaletteProps {
    pub game: EditorGame,
    pub chosen: Brush,
    /// Set to the chosen brush's button.
    pub chosen_ref: NodeRef,
    pub on_edit: Callback<Edit>,
}

/// Tab stops once in it, and left and right choose.
#[component]
pub fn Palette(&PaletteProps { game, chosen, ref chosen_ref, ref on_edit }: &PaletteProps) -> Html {
    let text = use_text();
    let button = |brush: Brush| {
        let name = brush_name(game, brush, text);
        html! {
            <button
                ref={if brush == chosen { chosen_ref.clone() } else { NodeRef::default() }}
                type="button"
                title={name.clone()}
                aria-pressed={(brush == chosen).to_string()}
                tabindex={(brush != chosen).then_some("-1")}
                onclick={on_edit.reform(move |_| Edit::Pick(brush))}
            >
                <span class="tile" aria-hidden="true">
                    if brush.sample() == Brush::ERASER.sample() {
                        <Icon kind={if brush == Brush::ERASER { IconKind::Eraser } else { IconKind::Close }} />
                    } else {
                        { (editing(game).tile)(brush.sample()) }
                    }
                </span>
                { name }
            </button>
        }
    };
    html! {
        <div class="palette scrolls" role="group" aria-label={text.palette} data-row="">
            { for Draft::brushes(game).into_iter().map(button) }
        </div>
    }
}
