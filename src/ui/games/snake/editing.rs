//! Snake in the editor.

use yew::prelude::*;

use super::rule_fields::{EdgesField, FoodsField};
use super::thumbnail::thumbnail;
use super::twists::TwistSwitches;
use crate::editor::{Brush, Edit, Sheet, Tile};
use crate::games::snake::{Edges, HEIGHTS, HIGHEST_LEVEL_GOAL, Rules, WIDTHS};
use crate::text::Text;
use crate::ui::components::{Icon, IconKind, Stepper};
use crate::ui::games::Editing;

pub static SNAKE_EDITING: Editing = Editing {
    tile,
    tile_name,
    brush_hint,
    grid_classes,
    thumbnail: |sheet| sheet.snake_level().map(|level| thumbnail(&level)).unwrap_or_default(),
    options,
};

fn tile(tile: Tile) -> Html {
    let (class, icon) = match tile.snake_brush() {
        b'#' => return html! { <i class="wall" /> },
        b'@' if tile.symbol == b'@' => return html! { <i class="start-head" /> },
        b'@' => return html! { <i class="start-body" /> },
        b'*' => ("fruit", None),
        b'1' => ("portal", None),
        b'a' => ("token latchkey", Some(IconKind::Key)),
        b'A' => ("token padlock", Some(IconKind::Lock)),
        b'x' => ("token skulled", Some(IconKind::Poison)),
        b'E' => ("token flag", Some(IconKind::Flag)),
        _ => return Html::default(),
    };
    html! {
        <i {class}>
            <i data-number={pair_name(tile)}>
                if let Some(kind) = icon {
                    <Icon {kind} />
                }
            </i>
        </i>
    }
}

/// What the two halves of a pair have in common: a digit for portals, and a letter for a key and its lock.
fn pair_name(tile: Tile) -> Option<String> {
    let is_of_a_pair = b"1aA".contains(&tile.snake_brush());
    is_of_a_pair.then(|| char::from(tile.symbol.to_ascii_uppercase()).into())
}

fn tile_name(tile: Tile, text: &'static Text) -> Option<String> {
    let name = match tile.snake_brush() {
        b'#' => text.wall,
        b'@' => text.start,
        b'*' => text.foods,
        b'1' => text.portal,
        b'a' => text.key,
        b'A' => text.lock,
        b'x' => text.poison,
        b'E' => text.flag,
        _ => return None,
    };
    Some(name.into())
}

fn brush_hint(brush: Brush, text: &Text) -> Option<&'static str> {
    match brush.sample().symbol {
        b'@' => Some(text.start_hint),
        b'*' => Some(text.food_hint),
        b'1' => Some(text.portal_hint),
        b'a' | b'A' => Some(text.key_hint),
        b'x' => Some(text.poison_hint),
        b'E' => Some(text.flag_hint),
        _ => None,
    }
}

fn grid_classes(sheet: &Sheet) -> Classes {
    let is_walled = sheet.rules().edges == Edges::Wall;
    classes!(format!("heading-{}", sheet.heading() as u8), is_walled.then_some("walled"))
}

fn options(sheet: &Sheet, on_edit: &Callback<Edit>, text: &'static Text) -> Html {
    let (width, height, rules) = (sheet.width, sheet.height(), sheet.rules());
    let on_rules = on_edit.reform(Edit::SetRules);
    let with_goal = move |goal| Rules { goal: (goal > 0).then_some(goal as u32), ..rules };
    html! {
        <>
            <Stepper label={text.width} value={width} range={WIDTHS} on_change={on_edit.reform(move |width| Edit::Resize { width, height })} />
            <Stepper label={text.height} value={height} range={HEIGHTS} on_change={on_edit.reform(move |height| Edit::Resize { width, height })} />
            <EdgesField config={rules} on_choose={&on_rules} />
            <FoodsField config={rules} on_choose={&on_rules} />
            <Stepper
                label={text.goal}
                value={rules.goal.unwrap_or(0) as usize}
                range={0..=HIGHEST_LEVEL_GOAL as usize}
                value_text={rules.goal.is_none().then_some(text.all_drawn_food)}
                on_change={on_rules.reform(with_goal)}
            />
            <TwistSwitches config={rules} on_choose={on_rules} />
        </>
    }
}
