//! All that is drawn over the cells: the items, the snakes, the effects and the fog.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use super::advice::AdviceOnBoard;
use super::creature::Creature;
use super::fixtures::Fixtures;
use super::ground::view_box;
use super::hint::HintRoute;
use super::items::Items;
use super::lantern::Lantern;
use super::pips::Pips;
use super::skins::skin_class;
use super::sprite::{cell_style, use_glide};
use crate::engine::{Game, Place};
use crate::games::snake::{SnakeGame, Twist};
use crate::round::Round;
use crate::ui::components::Effects;
use crate::ui::context::use_display_prefs;
use crate::ui::games::Shared;
use crate::view::snake::geometry::position;

#[derive(PartialEq, Properties)]
pub struct SceneProps {
    pub round: Shared<Round<SnakeGame>>,
    pub step_fraction: Option<f64>,
    pub place: Place,
    /// Otherwise it is scenery, which has no stable markup, effects or fog.
    pub is_played: bool,
}

#[component]
pub fn Scene(&SceneProps { ref round, step_fraction, place, is_played }: &SceneProps) -> Html {
    let (game, seats) = (round.game(), round.seats());
    let skin = use_display_prefs().skin;
    let glide = use_glide(Some(game), step_fraction, round);
    let ghost_glide = use_glide(round.ghost().map(Rc::as_ref), step_fraction, round);
    // In a match the colours tell the snakes apart.
    let skin = (skin > 0 && game.arena().is_none()).then(|| AttrValue::from(skin_class(skin)));
    let crash =
        game.body().fatal.filter(|&cell| cell != game.body().head() && game.arena().is_none());
    let is_fogged = game.rules().twists.contains(Twist::Fog) && game.outcome().is_none();
    html! {
        <div
            class={classes!("scene", game.arena().map(|_| "arena"))}
            style={format!("--glide:{}ms", glide.unwrap_or(0))}
            aria-hidden="true"
        >
            if let Some(state) = game.puzzle() {
                <svg class="puzzle-floor" viewBox={view_box(game.board())}><Fixtures state={state.clone()} /></svg>
            }
            if let Some(ghost) = round.ghost() {
                <Creature game={ByAddress(ghost.clone())} glide={ghost_glide} class="of-ghost" />
            }
            <Items game={ByAddress(game.clone())} {place} is_gliding={glide.is_some()} />
            <div>
                for index in 0..game.bodies().len() {
                    <Creature
                        game={ByAddress(game.clone())}
                        {index}
                        {glide}
                        next_turn={seats.next_turn(index)}
                        is_played={is_played && index == seats.viewer()}
                        skin={skin.clone()}
                    />
                }
            </div>
            if game.puzzle().is_some() {
                <Pips game={ByAddress(game.clone())} />
            }
            if let Some(cell) = crash {
                <i class="item crash" style={cell_style(position(game.board(), cell), 0)} />
            }
            if is_played {
                <Effects events={round.events().clone()} />
                if is_fogged {
                    <Lantern game={ByAddress(game.clone())} />
                }
                if round.guide().is_some() {
                    <HintRoute round={round.clone()} />
                }
                if let Some(state) = game.puzzle() {
                    <AdviceOnBoard round={round.clone()} state={state.clone()} />
                }
            }
        </div>
    }
}
