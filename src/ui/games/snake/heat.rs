//! Several players' snakes on one board.
//!
//! Good routes are much alike, so each snake is a thin line in a lane of its own, where full bodies
//! would hide each other. As in a round, a line is one move behind, and its head glides on from there.

use std::collections::BTreeMap;
use std::rc::Rc;

use by_address::ByAddress;
use glam::IVec2;
use yew::prelude::*;

use super::glides::Glides;
use super::ground::{Ground, view_box};
use super::item_art::ItemArt;
use super::sprite::{cell_style, quarter_turns};
use crate::cup::Heat;
use crate::engine::Place;
use crate::games::snake::SnakeGame;
use crate::ui::components::Art;
use crate::ui::context::use_display_prefs;
use crate::ui::games::{GameView, Shared};
use crate::view::snake::geometry::position;
use crate::view::snake::items::ItemLook;
use crate::view::snake::line::line;

#[derive(PartialEq, Properties)]
pub struct HeatBoardProps {
    /// It has at least one runner.
    pub heat: Shared<Heat>,
    /// By the runners' `index`.
    pub names: Rc<Vec<AttrValue>>,
    pub place: Place,
    /// Milliseconds that a move takes.
    pub glide: u32,
}

/// Where a twist adds walls, those of the best round are shown. The food is everyone's.
#[component]
pub fn HeatBoard(&HeatBoardProps { ref heat, ref names, place, glide }: &HeatBoardProps) -> Html {
    let best = &heat.runners[0].game;
    let board = best.board();
    let running = heat.runners.iter().filter(|runner| heat.is_running(runner));
    let exit = best.level().and_then(|level| level.exit).map(|exit| (exit, ItemLook::ClosedFlag));
    let items = running.flat_map(|runner| {
        runner.game.items().iter().map(|&item| (item.cell, ItemLook::of(&runner.game, item)))
    });
    let items: BTreeMap<_, _> = exit.into_iter().chain(items).collect();
    // The best is drawn last, and every head and name over every line.
    let lanes = heat.runners.iter().enumerate().rev().map(|(lane, runner)| LaneProps {
        lane,
        game: ByAddress(runner.game.clone()),
        name: names[runner.index].clone(),
        is_running: heat.is_running(runner),
    });
    html! {
        <>
            <Ground board={board.clone()} is_still=true />
            <div class="heat" style={format!("--glide:{glide}ms;--lanes:{}", heat.runners.len())} aria-hidden="true">
                <div>
                    for (cell, look) in items {
                        <Prize key={cell} at={position(board, cell)} {look} {place} />
                    }
                </div>
                for lane in lanes.clone() {
                    <LaneLine ..lane />
                }
                <Glides<usize> moves={heat.steps} motion={heat.runners.len()} sprites=".reach, .snout">
                    for lane in lanes {
                        <LaneHead ..lane />
                    }
                </Glides<usize>>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PrizeProps {
    at: IVec2,
    look: ItemLook,
    place: Place,
}

#[component]
fn Prize(&PrizeProps { at, look, place }: &PrizeProps) -> Html {
    html! { <i class="prize" style={cell_style(at, 0)}><ItemArt {look} {place} /></i> }
}

#[derive(PartialEq, Properties)]
struct LaneProps {
    /// Counted from 0.
    lane: usize,
    game: Shared<SnakeGame>,
    name: AttrValue,
    is_running: bool,
}

impl LaneProps {
    fn class(&self) -> Classes {
        classes!("lane", format!("lane-{}", self.lane + 1), (!self.is_running).then_some("done"))
    }

    fn glides(&self) -> bool {
        self.is_running && !self.game.body().is_fresh
    }
}

#[component]
fn LaneLine(props: &LaneProps) -> Html {
    let (board, body) = (props.game.board(), props.game.body());
    let d = AttrValue::from(line(board, body.cells.iter().copied().skip(props.glides().into())));
    html! { <svg class={props.class()} viewBox={view_box(board)}><path class="rim" d={&d} /><path {d} /></svg> }
}

#[component]
fn LaneHead(props: &LaneProps) -> Html {
    let &LaneProps { lane, ref game, ref name, .. } = props;
    let (board, body) = (game.board(), game.body());
    let turns = quarter_turns(body.heading);
    let (x, y) = board.position(body.head());
    let is_turned = game.is_turned(use_display_prefs());
    let quarter_across = if is_turned { 3 - 4 * y / board.height } else { 4 * x / board.width };
    // Near an edge, a name stands on the side that keeps it on the screen.
    let side = match quarter_across {
        0 => "right",
        3 => "left",
        _ if lane % 2 == 0 => "right",
        _ => "left",
    };
    html! {
        <div class={props.class()}>
            <div class={classes!("runner", (!props.glides()).then_some("rests"))} style={cell_style(position(board, body.head()), turns)}>
                <i class="reach" />
                <i class="snout">
                    <Art name={if body.is_alive() { "eyes-open" } else { "eyes-dazed" }} />
                    <span style={format!("rotate:calc({}deg - var(--turn, 0deg))", -90 * turns)}><bdi class={side}>{ name }</bdi></span>
                </i>
            </div>
        </div>
    }
}
