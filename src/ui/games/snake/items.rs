//! Food, keys, poison, gold and the exit.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::sprite::cell_style;
use crate::games::snake::{Item, Kind, SnakeGame, twin};
use crate::ui::components::{Icon, IconKind};
use crate::ui::games::Shared;
use crate::view::snake::body_shape::position;

#[derive(PartialEq, Properties)]
pub struct ItemsProps {
    pub game: Shared<SnakeGame>,
    /// A meal stays on show until the gliding head has covered it.
    pub is_gliding: bool,
}

#[component]
pub fn Items(ItemsProps { game, is_gliding }: &ItemsProps) -> Html {
    let is_gliding_onto = |body: &&_| *is_gliding && game.is_on_the_board(body);
    let closed_exit =
        if game.is_exit_open() { None } else { game.level().and_then(|level| level.exit) };
    let meals = game.bodies().iter().filter(is_gliding_onto).filter_map(|body| {
        body.eaten.filter(|item| item.cell == body.head()).map(|item| (item.id, (item, true)))
    });
    // A change of order would move elements, and so start their animations again.
    let on_board = game.items().iter().map(|&item| (item.id, (item, false)));
    let items: BTreeMap<_, _> = meals.chain(on_board).collect();
    html! {
        <div class={classes!("foods", game.has_drawn_food().then_some("drawn"))}>
            if let Some(exit) = closed_exit {
                <i key="exit" class="token flag closed" style={cell_style(position(game.board(), exit), 0)}>
                    <i><Icon kind={IconKind::Map} /></i>
                </i>
            }
            for (item, is_eaten) in items.into_values() {
                <ItemSprite key={item.id} game={game.clone()} {item} {is_eaten} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ItemSpriteProps {
    game: Shared<SnakeGame>,
    item: Item,
    is_eaten: bool,
}

#[component]
fn ItemSprite(&ItemSpriteProps { ref game, item, is_eaten }: &ItemSpriteProps) -> Html {
    // A portal is never under the head, which has come out at its twin.
    let is_portal = !is_eaten && twin(game, item).is_some();
    let (class, icon) = match item.kind {
        Kind::Food if item.is_scrap() => ("fruit scrap", None),
        Kind::Food if is_portal => ("portal", None),
        Kind::Food => ("fruit", None),
        Kind::Locked => ("token padlock", Some(IconKind::Lock)),
        Kind::Key => ("token latchkey", Some(IconKind::Key)),
        Kind::Poison => ("token skulled", Some(IconKind::Poison)),
        Kind::Gold => ("token star", Some(IconKind::Star)),
        Kind::Exit => ("token flag", Some(IconKind::Map)),
    };
    let is_one_of_a_pair = is_portal || matches!(item.kind, Kind::Locked | Kind::Key);
    let label = match item.moves_left {
        Some(moves) => Some(moves.to_string()),
        None if is_one_of_a_pair => pair_name(game, item),
        None => None,
    };
    let class = classes!(
        class,
        item.shines().then_some("shines"),
        is_eaten.then_some("eaten"),
        (item.cell < game.board().width).then_some("top-row"),
    );
    html! {
        <i {class} style={cell_style(position(game.board(), item.cell), 0)}>
            <i data-number={label}>
                if let Some(kind) = icon {
                    <Icon {kind} />
                }
            </i>
        </i>
    }
}

/// Where there are several pairs, it tells which two belong together. A drawn key and its lock have
/// a letter, as in the editor.
fn pair_name(game: &SnakeGame, item: Item) -> Option<String> {
    let number = (item.serving? + 1).to_string();
    match game.level() {
        Some(_) if game.has_drawn_food() && item.kind == Kind::Food => Some(number),
        Some(level) if game.has_drawn_food() => {
            let keys = level.pieces.iter().filter(|piece| piece.kind == Kind::Key);
            let (_, letter) = keys.zip('A'..).find(|(key, _)| key.serving == item.serving)?;
            Some(letter.into())
        }
        _ => (game.rules().foods > 1).then_some(number),
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::games::snake::{Config, Level, ModeName};

    #[wasm_bindgen_test]
    fn drawn_pairs_keep_the_names_that_the_editor_gave_them() {
        let level = Level::parse("Pairs\nedges=wall\noo@..\n1.1..\naA...\nbB...\n.....").unwrap();
        let game = SnakeGame::on_level(Rc::new(level), &Config::named(ModeName::Wrap));
        let names = game.items().iter().filter_map(|&item| pair_name(&game, item));
        assert_eq!(names.collect::<String>(), "11AABB");
    }
}
