//! One state of Snake as a single SVG, with the route that led to it.

use glam::IVec2;
use yew::prelude::*;

use super::arena::seat_class;
use super::fixtures::Fixtures;
use super::ground::Walls;
use super::item_art::ItemArt;
use super::sprite::quarter_turns;
use crate::engine::Place;
use crate::games::snake::{Board, Body, SnakeGame};
use crate::ui::games::game_view::StillProps;
use crate::view::snake::ground::chessboard;
use crate::view::snake::items::ItemLook;
use crate::view::snake::line::{centre, dots, line};

/// Around the board, for its frame. A cell is 100 wide.
const MARGIN: usize = 30;

#[component]
pub fn SnakeStill(&StillProps { ref game, ref past, place }: &StillProps<SnakeGame>) -> Html {
    let board = game.board();
    let (width, height) = ((board.width * 100).to_string(), (board.height * 100).to_string());
    let view_box = format!(
        "-{MARGIN} -{MARGIN} {} {}",
        board.width * 100 + 2 * MARGIN,
        board.height * 100 + 2 * MARGIN
    );
    let route = line(board, past.iter().map(|game| game.body().head()));
    let meals = past.iter().filter_map(|game| game.body().eaten).filter(|item| item.kind.grows());
    let items = game.items().iter().map(|&item| (item.cell, ItemLook::of(game, item)));
    html! {
        <svg class={classes!("still", "of-snake", game.puzzle().map(|_| "of-puzzle"))} viewBox={view_box} aria-hidden="true">
            <rect class="lawn" width={width.clone()} height={height.clone()} />
            <path class="chessboard" d={chessboard(board)} />
            <rect class="decor" width={width.clone()} height={height.clone()} />
            <Walls board={board.clone()} />
            <rect class={classes!("edges", board.wraps.then_some("open"))} {width} {height} rx="14" />
            if let Some(state) = game.puzzle() {
                <Fixtures state={state.clone()} />
            }
            <path class="route" d={route} />
            <path class="meals" d={dots(board, meals.map(|item| item.cell))} />
            for (cell, look) in game.closed_exit().map(|exit| (exit, ItemLook::ClosedFlag)).into_iter().chain(items) {
                <StillItem at={centre(board, cell)} {look} {place} />
            }
            for (index, body) in game.bodies().iter().enumerate().filter(|(_, body)| game.is_on_the_board(body)) {
                <g class={classes!(game.arena().map(|_| seat_class(index)))}>
                    <StillSnake board={board.clone()} body={body.clone()} />
                </g>
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct StillItemProps {
    at: IVec2,
    look: ItemLook,
    place: Place,
}

#[component]
fn StillItem(&StillItemProps { at, look, place }: &StillItemProps) -> Html {
    html! {
        <svg x={(at.x - 55).to_string()} y={(at.y - 55).to_string()} width="110" height="110" overflow="visible">
            <ItemArt {look} {place} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct StillSnakeProps {
    board: Board,
    body: Body,
}

#[component]
fn StillSnake(StillSnakeProps { board, body }: &StillSnakeProps) -> Html {
    let IVec2 { x, y } = centre(board, body.head());
    let eyes = if body.is_alive() { "#eyes-open" } else { "#eyes-dazed" };
    html! {
        <g class="serpent">
            <path d={line(board, body.cells.iter().copied())} />
            <g transform={format!("translate({x} {y}) rotate({})", 90 * quarter_turns(body.heading))}>
                <circle r="52" />
                <use href={eyes} x="-50" y="-50" width="100" height="100" />
            </g>
        </g>
    }
}
