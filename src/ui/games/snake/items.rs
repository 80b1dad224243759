//! Food, keys, poison, gold and the exit.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::placement::cell_style;
use crate::games::snake::outline::position;
use crate::games::snake::{Item, Kind, Snake, twin};
use crate::ui::components::{Icon, IconKind};

/// A meal stays on show until the gliding head has covered it.
pub fn item_sprites(world: &Snake, glide: Option<u32>) -> Html {
    let is_gliding_onto = |body: &&_| glide.is_some() && world.is_on_the_board(body);
    let meals = world.bodies().iter().filter(is_gliding_onto).filter_map(|body| {
        body.eaten.filter(|item| item.cell == body.head()).map(|item| (item.id, (item, true)))
    });
    // A change of order would move elements, and so start their animations again.
    let on_board = world.items().iter().map(|&item| (item.id, (item, false)));
    let items: BTreeMap<_, _> = meals.chain(on_board).collect();
    html! {
        <div class={classes!("foods", world.has_drawn_food().then_some("drawn"))}>
            if let Some(exit) = world.level().and_then(|level| level.exit).filter(|_| !world.is_exit_open()) {
                <i key="exit" class="token flag closed" style={cell_style(position(world.board(), exit), 0)}>
                    <i><Icon kind={IconKind::Flag} /></i>
                </i>
            }
            for (item, is_eaten) in items.into_values() {
                { sprite(world, item, is_eaten) }
            }
        </div>
    }
}

fn sprite(world: &Snake, item: Item, is_eaten: bool) -> Html {
    let rules = world.config().rules;
    // A portal is never under the head, which has come out at its twin.
    let is_portal = !is_eaten && twin(world, item).is_some();
    let (class, icon) = match item.kind {
        Kind::Food if item.is_scrap() => ("fruit scrap", None),
        Kind::Food if is_portal => ("portal", None),
        Kind::Food => ("fruit", None),
        Kind::Locked => ("token padlock", Some(IconKind::Lock)),
        Kind::Key => ("token latchkey", Some(IconKind::Key)),
        Kind::Poison => ("token skulled", Some(IconKind::Poison)),
        Kind::Gold => ("token star", Some(IconKind::Gold)),
        Kind::Exit => ("token flag", Some(IconKind::Flag)),
    };
    // Where there are several pairs, numbers tell which two belong together.
    let is_one_of_a_pair = match item.kind {
        Kind::Food => is_portal,
        kind => matches!(kind, Kind::Locked | Kind::Key),
    };
    let pair =
        item.serving.filter(|_| is_one_of_a_pair && (rules.foods > 1 || world.has_drawn_food()));
    let number = item.moves_left.or(pair.map(|serving| serving + 1));
    let class = classes!(
        class,
        item.shines().then_some("shines"),
        is_eaten.then_some("eaten"),
        (item.cell < world.board().width).then_some("top-row"),
    );
    html! {
        <i key={item.id} {class} style={cell_style(position(world.board(), item.cell), 0)}>
            <i data-number={number.map(|number| number.to_string())}>
                if let Some(kind) = icon {
                    <Icon {kind} />
                }
            </i>
        </i>
    }
}
