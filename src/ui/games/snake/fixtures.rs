//! A puzzle's floor pieces and crates, inside an SVG in which a cell is 100 wide.

use yew::prelude::*;

use super::fixture_art::FixtureArt;
use crate::games::snake::puzzle::PuzzleState;
use crate::view::snake::fixtures::Fixture;
use crate::view::snake::geometry::position;

#[derive(PartialEq, Properties)]
pub struct FixturesProps {
    pub state: PuzzleState,
}

#[component]
pub fn Fixtures(FixturesProps { state }: &FixturesProps) -> Html {
    let board = &state.puzzle.level.board;
    let floor = (0..board.area()).filter_map(|cell| Some((cell, Fixture::under(state, cell)?)));
    let style = |cell| {
        let at = position(board, cell) * 100;
        format!("translate:{}px {}px", at.x, at.y)
    };
    // A sunk crate is drawn a second time, as floor, since other crates may be pushed over it.
    let sunk = state.crates.iter().filter(|it| it.is_sunk);
    html! {
        <g class="fixtures">
            <g>
                for (cell, fixture) in floor {
                    <g key={cell} class={classes!((fixture == Fixture::Pit).then_some("gapes"))} style={style(cell)}>
                        <svg width="100" height="100"><FixtureArt {fixture} /></svg>
                    </g>
                }
            </g>
            <g>
                for it in sunk {
                    <use key={it.cell} href="#filled-pit" width="100" height="100" style={style(it.cell)} />
                }
            </g>
            for it in &state.crates {
                <use class={classes!("slides", it.is_sunk.then_some("sunk"), Fixture::under(state, it.cell).map(|_| "on-fixture"))} href="#crate" width="100" height="100" style={style(it.cell)} />
            }
        </g>
    }
}
