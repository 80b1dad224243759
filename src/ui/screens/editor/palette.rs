//! The brushes to choose from.

use yew::prelude::*;

use crate::editor::Edit;
use crate::text::Text;
use crate::ui::components::{Icon, IconKind};
use crate::ui::context::use_text;
use crate::ui::games::SheetView;

pub fn brush_name<S: SheetView>(brush: S::Brush, text: &'static Text) -> String {
    let name_of_blank = if brush == S::ERASER { text.eraser } else { text.no_pickup };
    S::tile_name(S::sample(brush), text).unwrap_or(name_of_blank.into())
}

#[derive(PartialEq, Properties)]
pub struct PaletteProps<S: SheetView> {
    pub chosen: S::Brush,
    /// Set to the chosen brush's button.
    pub chosen_ref: NodeRef,
    pub on_edit: Callback<Edit<S>>,
}

/// Tab stops once in it, and left and right choose.
#[component]
pub fn Palette<S: SheetView>(
    &PaletteProps { chosen, ref chosen_ref, ref on_edit }: &PaletteProps<S>,
) -> Html {
    let text = use_text();
    html! {
        <div class="palette scrolls" role="group" aria-label={text.palette} data-row="">
            for brush in S::brushes() {
                <button
                    ref={if brush == chosen { chosen_ref.clone() } else { NodeRef::default() }}
                    type="button"
                    title={brush_name::<S>(brush, text)}
                    aria-pressed={(brush == chosen).to_string()}
                    tabindex={(brush != chosen).then_some("-1")}
                    onclick={on_edit.reform(move |_| Edit::Pick(brush))}
                >
                    <span class="tile" aria-hidden="true">
                        if brush == S::ERASER {
                            <Icon kind={IconKind::Eraser} />
                        } else if S::sample(brush) == S::Tile::default() {
                            <Icon kind={IconKind::Close} />
                        } else {
                            <S::TileView tile={S::sample(brush)} />
                        }
                    </span>
                    { brush_name::<S>(brush, text) }
                </button>
            }
        </div>
    }
}
