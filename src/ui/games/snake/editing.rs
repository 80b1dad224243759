//! Snake in the editor.

use std::rc::Rc;

use yew::prelude::*;

use super::item_art::ItemArt;
use super::rule_fields::{EdgesField, FoodsField};
use super::thumbnail::SnakeThumbnail;
use super::twists::TwistSwitches;
use crate::editor::snake::{Brush, Setting, SnakeSheet, Tile};
use crate::editor::{AnyDraft, Draft, Edit, Sheet};
use crate::engine::{Options, Place};
use crate::games::snake::{Config, Edges, HEIGHTS, HIGHEST_LEVEL_GOAL, Rules, SnakeGame, WIDTHS};
use crate::storage::Profile;
use crate::text::Text;
use crate::ui::components::{Art, Stepper};
use crate::ui::context::use_text;
use crate::ui::games::{EditorProps, SheetView, TileProps};
use crate::view::snake::items::ItemLook;

impl SheetView for SnakeSheet {
    type Game = SnakeGame;
    type TileView = SnakeTile;
    type Options = SnakeSheetOptions;

    fn to_any(draft: Rc<Draft<Self>>) -> AnyDraft {
        AnyDraft::Snake(draft)
    }

    fn from_any(draft: &AnyDraft) -> Option<Rc<Draft<Self>>> {
        if let AnyDraft::Snake(draft) = draft { Some(draft.clone()) } else { None }
    }

    fn tile_name(tile: Tile, text: &'static Text) -> Option<String> {
        let name = match tile {
            Tile::Floor => return None,
            Tile::Wall => text.wall,
            Tile::Head | Tile::Body => text.start,
            Tile::Food => text.foods,
            Tile::Portal(_) => text.portal,
            Tile::Key(_) => text.key,
            Tile::Lock(_) => text.lock,
            Tile::Poison => text.poison,
            Tile::Flag => text.flag,
        };
        Some(name.into())
    }

    fn brush_hint(brush: Brush, text: &Text) -> Option<&'static str> {
        match brush {
            Brush::Wall | Brush::Eraser => None,
            Brush::Start => Some(text.start_hint),
            Brush::Food => Some(text.food_hint),
            Brush::Portal => Some(text.portal_hint),
            Brush::Key | Brush::Lock => Some(text.key_hint),
            Brush::Poison => Some(text.poison_hint),
            Brush::Flag => Some(text.flag_hint),
        }
    }

    fn grid_classes(&self) -> Classes {
        let is_walled = self.rules().edges == Edges::Wall;
        classes!(format!("heading-{}", self.heading() as u8), is_walled.then_some("walled"))
    }

    fn ease_test(config: &mut Config, profile: &Profile) {
        *config = config.clone().following(&profile.last_options::<SnakeGame>());
    }
}

#[component]
pub fn SnakeTile(&TileProps { tile }: &TileProps<Tile>) -> Html {
    let look = match tile {
        Tile::Floor => return Html::default(),
        Tile::Wall => return html! { <i class="wall" /> },
        Tile::Head => return html! { <i class="start-head"><Art name="eyes-open" /></i> },
        Tile::Body => return html! { <i class="start-body" /> },
        Tile::Food => ItemLook::Food,
        Tile::Portal(pair) => ItemLook::Portal { pair, flees: false },
        Tile::Key(pair) => ItemLook::Key { pair },
        Tile::Lock(pair) => ItemLook::Lock { pair },
        Tile::Poison => ItemLook::Poison,
        Tile::Flag => ItemLook::Flag,
    };
    html! { <i><ItemArt {look} place={Place::Neon} /></i> }
}

#[component]
pub fn SnakeSheetOptions(EditorProps { editor, on_edit }: &EditorProps<SnakeSheet>) -> Html {
    let text = use_text();
    let sheet = editor.sheet();
    let (width, height, rules) = (sheet.grid().width, sheet.grid().height(), sheet.rules());
    let on_adjust = on_edit.reform(Edit::Adjust);
    let on_rules = on_edit.reform(|rules| Edit::Set(Setting::Rules(rules)));
    let with_goal = move |goal| Rules { goal: (goal > 0).then_some(goal as u32), ..rules };
    html! {
        <div class="fields scrolls">
            if let Some(level) = sheet.level() {
                <div class="preview"><SnakeThumbnail level={Rc::new(level)} /></div>
            }
            <Stepper label={text.width} value={width} range={WIDTHS} on_change={on_adjust.reform(move |width| Setting::Size { width, height })} />
            <Stepper label={text.height} value={height} range={HEIGHTS} on_change={on_adjust.reform(move |height| Setting::Size { width, height })} />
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
        </div>
    }
}
