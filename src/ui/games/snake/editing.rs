//! Snake in the editor.

use std::rc::Rc;

use yew::prelude::*;

use super::fixture_art::FixtureArt;
use super::item_art::ItemArt;
use super::puzzles::PuzzlePicture;
use super::rule_fields::{EdgesField, FoodsField};
use super::thumbnail::SnakeThumbnail;
use super::twists::TwistSwitches;
use crate::editor::snake::{Brush, Setting, SheetKind, SnakeSheet, Tile};
use crate::editor::{AnyDraft, Draft, Edit, Sheet};
use crate::engine::{Options, Place};
use crate::games::snake::puzzle::Puzzle;
use crate::games::snake::{
    Config, Edges, HEIGHTS, HIGHEST_LEVEL_GOAL, Rules, SnakeGame, Twist, Twists, WIDTHS,
};
use crate::storage::Profile;
use crate::text::Text;
use crate::ui::components::{Art, ChoiceField, Stepper};
use crate::ui::context::use_text;
use crate::ui::games::{EditorProps, SheetView, TileProps};
use crate::view::snake::fixtures::Fixture;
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
            Tile::Head => text.start,
            Tile::Body => text.tail,
            Tile::Food => text.foods,
            Tile::Portal(_) => text.portal,
            Tile::Key(_) => text.key,
            Tile::Lock(_) => text.lock,
            Tile::Poison => text.poison,
            Tile::Flag => text.flag,
            Tile::Crate => text.crate_name,
            Tile::Plate(_) => text.plate,
            Tile::Gate(_) => text.gate,
            Tile::Brittle => text.brittle,
            Tile::Pit => text.pit,
            Tile::Arrow(_) => text.arrow,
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
            Brush::Tail => Some(text.tail_hint),
            Brush::Crate => Some(text.crate_hint),
            Brush::Plate | Brush::Gate => Some(text.gate_hint),
            Brush::Brittle => Some(text.brittle_hint),
            Brush::Pit => Some(text.pit_hint),
            Brush::Arrow => Some(text.turn_arrow_hint),
        }
    }

    fn grid_classes(&self) -> Classes {
        let is_walled = self.rules().edges == Edges::Wall;
        classes!(format!("heading-{}", self.heading() as u8), is_walled.then_some("walled"))
    }

    fn puzzle_to_check(&self) -> Option<Puzzle> {
        self.puzzle()
    }

    fn ease_test(config: &mut Config, profile: &Profile) {
        *config = config.clone().following(&profile.last_options::<SnakeGame>());
    }
}

#[component]
pub fn SnakeTile(&TileProps { tile }: &TileProps<Tile>) -> Html {
    let item = |look| html! { <i><ItemArt {look} place={Place::Neon} /></i> };
    let fixture = |fixture| html! { <i class="fixed"><FixtureArt {fixture} /></i> };
    match tile {
        Tile::Floor => Html::default(),
        Tile::Wall => html! { <i class="wall" /> },
        Tile::Head => html! { <i class="start-head"><Art name="eyes-open" /></i> },
        Tile::Body => html! { <i class="start-body" /> },
        Tile::Food => item(ItemLook::Food),
        Tile::Portal(pair) => item(ItemLook::Portal { pair, flees: false }),
        Tile::Key(pair) => item(ItemLook::Key { pair }),
        Tile::Lock(pair) => item(ItemLook::Lock { pair }),
        Tile::Poison => item(ItemLook::Poison),
        Tile::Flag => item(ItemLook::Flag),
        Tile::Crate => html! { <i><Art name="crate" class="fixture-art" /></i> },
        Tile::Plate(pair) => fixture(Fixture::Plate { pair, is_pressed: false }),
        Tile::Gate(pair) => fixture(Fixture::Gate { pair, is_open: false }),
        Tile::Brittle => fixture(Fixture::Brittle),
        Tile::Pit => fixture(Fixture::Pit),
        Tile::Arrow(way) => fixture(Fixture::Arrow(way)),
    }
}

#[derive(PartialEq, Properties)]
pub struct SheetPictureProps {
    pub sheet: Rc<SnakeSheet>,
}

#[component]
pub fn SheetPicture(SheetPictureProps { sheet }: &SheetPictureProps) -> Html {
    html! {
        if let Some(puzzle) = sheet.puzzle() {
            <PuzzlePicture puzzle={Rc::new(puzzle)} />
        } else if let Some(level) = sheet.level() {
            <SnakeThumbnail level={Rc::new(level)} />
        }
    }
}

#[component]
pub fn SnakeSheetOptions(EditorProps { editor, on_edit }: &EditorProps<SnakeSheet>) -> Html {
    let text = use_text();
    let sheet = editor.sheet();
    let (width, height, rules) = (sheet.grid().width, sheet.grid().height(), sheet.rules());
    let on_adjust = on_edit.reform(Edit::Adjust);
    let on_rules = on_edit.reform(|rules| Edit::Set(Setting::Rules(rules)));
    let offered =
        if sheet.kind() == SheetKind::Puzzle { Twist::Flip.into() } else { Twists::all() };
    let with_goal = move |goal| Rules { goal: (goal > 0).then_some(goal as u32), ..rules };
    html! {
        <div class="fields scrolls">
            <div class="preview"><SheetPicture {sheet} /></div>
            <Stepper label={text.width} value={width} range={WIDTHS} on_change={on_adjust.reform(move |width| Setting::Size { width, height })} />
            <Stepper label={text.height} value={height} range={HEIGHTS} on_change={on_adjust.reform(move |height| Setting::Size { width, height })} />
            <ChoiceField<SheetKind>
                label={text.kind_of_board}
                choices={vec![(SheetKind::Level, text.level_kind.into()), (SheetKind::Puzzle, text.puzzle.into())]}
                chosen={sheet.kind()}
                on_choose={on_edit.reform(|kind| Edit::Set(Setting::Kind(kind)))}
            />
            <EdgesField config={rules} on_choose={&on_rules} />
            if sheet.kind() == SheetKind::Level {
                <FoodsField config={rules} on_choose={&on_rules} />
                <Stepper
                    label={text.goal}
                    value={rules.goal.unwrap_or(0) as usize}
                    range={0..=HIGHEST_LEVEL_GOAL as usize}
                    value_text={rules.goal.is_none().then_some(text.all_drawn_food)}
                    on_change={on_rules.reform(with_goal)}
                />
            }
            <TwistSwitches {rules} {offered} on_choose={on_rules} />
        </div>
    }
}
