//! A game's name, spelled in board cells.

use yew::prelude::*;

use crate::route::{GameId, Named};
use crate::ui::context::use_text;
use crate::ui::labels::game_name;

const CELL: usize = 10;
const LETTER_WIDTH: usize = 4;

/// Five rows of four cells, one hexadecimal digit a row.
fn glyph(letter: u8) -> u32 {
    match letter {
        b'a' => 0xF9F99,
        b'b' => 0xE9E9E,
        b'e' => 0xF8E8F,
        b'g' => 0xF8B9F,
        b'k' => 0x9ACA9,
        b'n' => 0x9DB99,
        b'o' => 0xF999F,
        b'p' => 0xF9F88,
        b'r' => 0xE9EA9,
        b's' => 0xF8F1F,
        b't' => 0xE4444,
        b'u' => 0x9999F,
        _ => 0,
    }
}

fn square(x: usize, y: usize) -> String {
    format!("M{} {}h7v7h-7z", x * CELL + 1, y * CELL + 1)
}

#[derive(PartialEq, Properties)]
pub struct WordmarkProps {
    pub game: GameId,
}

#[component]
pub fn Wordmark(props: &WordmarkProps) -> Html {
    let label = game_name(props.game, use_text());
    let word = props.game.name();
    let mut cells = String::new();
    for (index, letter) in word.bytes().enumerate() {
        for bit in (0..20).filter(|bit| glyph(letter) & (1 << (19 - bit)) != 0) {
            cells += &square(index * (LETTER_WIDTH + 1) + bit % LETTER_WIDTH, bit / LETTER_WIDTH);
        }
    }
    let columns = word.len() * (LETTER_WIDTH + 1) + 1;
    html! {
        <h1 class="wordmark" style={format!("--columns:{columns}")}>
            <svg
                viewBox={format!("0 0 {} {}", columns * CELL, 5 * CELL)}
                role="img"
                aria-label={label}
            >
                <path d={cells} />
                <path class="stop" d={square(columns - 1, 4)} />
            </svg>
        </h1>
    }
}
