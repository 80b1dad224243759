//! Breakout in the editor.

use std::rc::Rc;

use yew::prelude::*;

use super::bricks::{self, BrickCell};
use super::pickups;
use super::thumbnail::BreakoutThumbnail;
use crate::editor::breakout::{BreakoutSheet, Brush, Setting, Tile};
use crate::editor::{AnyDraft, Draft, Edit};
use crate::games::breakout::{Breakout, BrickKind, Pickup};
use crate::platform::files;
use crate::text::Text;
use crate::ui::components::{Button, ButtonRow, Field, NameInput};
use crate::ui::context::use_text;
use crate::ui::games::court::SpriteFace;
use crate::ui::games::{EditorProps, SheetView, TileProps};
use crate::view::labels::given_name;

impl SheetView for BreakoutSheet {
    type Game = Breakout;
    type TileView = BreakoutTile;
    type Options = BreakoutSheetOptions;

    fn to_any(draft: Rc<Draft<Self>>) -> AnyDraft {
        AnyDraft::Breakout(draft)
    }

    fn from_any(draft: &AnyDraft) -> Option<Rc<Draft<Self>>> {
        if let AnyDraft::Breakout(draft) = draft { Some(draft.clone()) } else { None }
    }

    fn tile_name(tile: Tile, text: &'static Text) -> Option<String> {
        let brick = tile.brick().map(|brick| {
            let meaning = bricks::meaning(brick.kind, text);
            match brick.kind {
                BrickKind::Plain => {
                    format!("{meaning} · {}", text.colour_names[usize::from(brick.colour)])
                }
                BrickKind::Tough | BrickKind::Healing => format!("{meaning} · {}", brick.hits),
                _ => meaning.into(),
            }
        });
        let pickup = tile.pickup.map(|pickup| match pickup {
            Pickup::Points(points) => format!("{} · {points}", text.points),
            _ => pickups::name(pickup, text).into(),
        });
        brick.into_iter().chain(pickup).reduce(|brick, pickup| format!("{brick}, {pickup}"))
    }

    fn brush_hint(brush: Brush, text: &Text) -> Option<&'static str> {
        matches!(brush, Brush::Pickup(_)).then_some(text.pickup_hint)
    }
}

#[component]
pub fn BreakoutTile(TileProps { tile }: &TileProps<Tile>) -> Html {
    html! {
        <>
            if let Some(brick) = tile.brick() {
                <BrickCell {brick} />
            }
            if let Some(pickup) = tile.pickup {
                <div class={pickups::class(pickup)}><SpriteFace face={pickups::face(pickup)} /></div>
            }
        </>
    }
}

#[component]
pub fn BreakoutSheetOptions(EditorProps { editor, on_edit }: &EditorProps<BreakoutSheet>) -> Html {
    let text = use_text();
    let (draft, sheet) = (editor.draft(), editor.sheet());
    let on_type = on_edit.reform(Edit::Adjust);
    let on_export = {
        let draft = draft.clone();
        move |_| files::download(&given_name(&draft.name, text), &draft.export())
    };
    html! {
        <>
            <div class="fields scrolls">
                <div class="preview"><BreakoutThumbnail level={sheet.level()} /></div>
                <Field label={text.level_name}>
                    <NameInput label={text.level_name} value={sheet.name.clone()} on_change={on_type.reform(Setting::Name)} />
                </Field>
                <Field label={text.author}>
                    <NameInput label={text.author} value={sheet.author.clone()} on_change={on_type.reform(Setting::Author)} />
                </Field>
            </div>
            <ButtonRow>
                <Button label={text.remove_level} acts_once=true disabled={draft.sheets.len() == 1} onclick={on_edit.reform(|_| Edit::RemoveSheet)} />
                <Button label={text.export_set} disabled={draft.link().is_none()} onclick={on_export} />
            </ButtonRow>
        </>
    }
}
