//! Food, keys, poison and gold.

use yew::prelude::*;

use super::placement::cell_style;
use crate::games::snake::outline::position;
use crate::games::snake::{Item, Kind, Snake, Twist};
use crate::ui::components::{Icon, IconKind};

/// A meal stays on show until the gliding head has covered it.
pub fn item_sprites(world: &Snake, glide: Option<u32>) -> Html {
    let is_gliding_onto = |body: &&_| glide.is_some() && world.is_on_the_board(body);
    let meals = world.bodies().iter().filter(is_gliding_onto).filter_map(|body| {
        body.eaten.filter(|item| item.cell == body.head()).map(|item| (item, true))
    });
    html! {
        <div class="foods">
            for (item, is_eaten) in meals.chain(world.items().iter().map(|&item| (item, false))) {
                { sprite(world, item, is_eaten) }
            }
        </div>
    }
}

fn sprite(world: &Snake, item: Item, is_eaten: bool) -> Html {
    let rules = world.config().rules;
    let has_portals = rules.twists.contains(Twist::Portal);
    let (class, icon) = match item.kind {
        Kind::Food if item.is_scrap() => ("fruit scrap", None),
        Kind::Food if has_portals => ("portal", None),
        Kind::Food => ("fruit", None),
        Kind::Locked => ("token padlock", Some(IconKind::Lock)),
        Kind::Key => ("token latchkey", Some(IconKind::Key)),
        Kind::Poison => ("token skulled", Some(IconKind::Poison)),
        Kind::Gold => ("token star", Some(IconKind::Gold)),
    };
    // Where there are several pairs, numbers tell which two belong together.
    let is_one_of_a_pair = match item.kind {
        Kind::Food => has_portals,
        kind => matches!(kind, Kind::Locked | Kind::Key),
    };
    let pair = item.serving.filter(|_| is_one_of_a_pair && rules.foods > 1);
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
