//! Breakout in the editor.

use yew::prelude::*;

use super::bricks::{self, BrickCell};
use super::pickups;
use super::thumbnail::thumbnail;
use crate::editor::{Brush, Edit, Sheet, Tile};
use crate::games::breakout::{Brick, BrickKind, Pickup};
use crate::text::Text;
use crate::ui::components::{Field, NameInput};
use crate::ui::games::Editing;

pub static BREAKOUT_EDITING: Editing = Editing {
    tile,
    tile_name,
    brush_hint: |brush, text| matches!(brush, Brush::Bonus(_)).then_some(text.pickup_hint),
    grid_classes: |_| Classes::new(),
    thumbnail: |sheet| thumbnail(&sheet.breakout_level()),
    options,
};

fn tile(tile: Tile) -> Html {
    html! {
        <>
            if let Some(brick) = Brick::from_symbol(tile.symbol) {
                <BrickCell {brick} />
            }
            if let Some(pickup) = Pickup::from_symbol(tile.bonus) {
                <div class={pickups::class(pickup)}>{ pickups::sign(pickup) }</div>
            }
        </>
    }
}

fn tile_name(tile: Tile, text: &'static Text) -> Option<String> {
    let brick = Brick::from_symbol(tile.symbol).map(|brick| {
        let meaning = bricks::meaning(brick.kind, text);
        match brick.kind {
            BrickKind::Plain => {
                format!("{meaning} · {}", text.colour_names[usize::from(brick.colour)])
            }
            BrickKind::Tough | BrickKind::Healing => format!("{meaning} · {}", brick.hits),
            _ => meaning.into(),
        }
    });
    let pickup = Pickup::from_symbol(tile.bonus).map(|pickup| match pickup {
        Pickup::Points(points) => format!("{} · {points}", text.points),
        _ => pickups::name(pickup, text).into(),
    });
    brick.into_iter().chain(pickup).reduce(|brick, pickup| format!("{brick}, {pickup}"))
}

fn options(sheet: &Sheet, on_edit: &Callback<Edit>, text: &'static Text) -> Html {
    html! {
        <>
            <Field label={text.level_name}>
                <NameInput label={text.level_name} value={sheet.name.clone()} on_change={on_edit.reform(Edit::RenameSheet)} />
            </Field>
            <Field label={text.author}>
                <NameInput label={text.author} value={sheet.author.clone()} on_change={on_edit.reform(Edit::SetAuthor)} />
            </Field>
        </>
    }
}
