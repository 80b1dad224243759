//! The picture of a piece of a puzzle's floor, from the symbols of `assets/art/puzzles.svg`.

use yew::prelude::*;

use super::sprite::quarter_turns;
use crate::view::snake::fixtures::Fixture;

/// Plates and gates take their colours and shapes from this pair on, to differ from the first key's.
const FIRST_PAIR: usize = 2;

#[derive(PartialEq, Properties)]
pub struct FixtureArtProps {
    pub fixture: Fixture,
}

/// As large as its parent.
#[component]
pub fn FixtureArt(&FixtureArtProps { fixture }: &FixtureArtProps) -> Html {
    // A plate and a gate have a part that moves, and their pair's shape on that.
    let (symbol, moving) = match fixture {
        Fixture::Plate { pair, is_pressed } => ("plate", Some((pair, is_pressed))),
        Fixture::Gate { pair, is_open } => ("gate", Some((pair, is_open))),
        Fixture::Brittle => ("brittle", None),
        Fixture::Pit => ("pit", None),
        Fixture::Arrow(_) => ("arrow", None),
    };
    let turn = if let Fixture::Arrow(way) = fixture { 90 * quarter_turns(way) } else { 0 };
    let pair = moving.map(|(pair, _)| format!("pair-{}", pair + FIRST_PAIR));
    html! {
        <svg class={classes!("art", "fixture-art", pair.clone())} viewBox="0 0 100 100">
            <use href={format!("#{symbol}")} transform={format!("rotate({turn} 50 50)")} />
            if let Some(((_, is_down), pair)) = moving.zip(pair) {
                <g class={classes!(format!("{symbol}-top"), is_down.then_some("down"))}>
                    <use href={format!("#{symbol}-top")} />
                    <use class="pair-shape" href={format!("#{pair}")} />
                </g>
            }
        </svg>
    }
}
