//! Puzzles by name and as pictures, and their row on the title.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use super::still::SnakeStill;
use crate::engine::Place;
use crate::games::snake::puzzle::Puzzle;
use crate::games::snake::puzzle::built_in::{self, PUZZLES_PER_CHAPTER, place_of};
use crate::games::snake::{Config, ModeName, PuzzleSource, SnakeGame};
use crate::route::{Page, Route};
use crate::text::Text;
use crate::ui::components::{Button, ButtonRow, StageName, place_class};
use crate::ui::context::{use_navigator, use_text};
use crate::view::labels::given_name;

/// `number` counts from 0.
pub fn numbered_title(number: usize, text: &Text) -> String {
    format!("{} · {}", number + 1, corner_name(number, text).name)
}

/// `None` while the puzzle is left open.
pub fn puzzle_title(source: &PuzzleSource, text: &Text) -> Option<String> {
    match source {
        PuzzleSource::BuiltIn(number) => number.map(|number| numbered_title(number, text)),
        PuzzleSource::Made(_, puzzle) => Some(given_name(&puzzle.level.name, text)),
    }
}

pub fn corner_name(number: usize, text: &Text) -> StageName {
    let chapter = number / PUZZLES_PER_CHAPTER;
    StageName {
        name: text.puzzle_names[chapter][number % PUZZLES_PER_CHAPTER],
        number: number + 1,
        world: text.chapter_names[chapter],
    }
}

#[derive(PartialEq, Properties)]
pub struct PuzzlePictureProps {
    pub puzzle: Rc<Puzzle>,
    #[prop_or(Place::Neon)]
    pub place: Place,
}

#[component]
pub fn PuzzlePicture(&PuzzlePictureProps { ref puzzle, place }: &PuzzlePictureProps) -> Html {
    let game = SnakeGame::on_puzzle(puzzle.clone(), &Config::named(ModeName::Puzzle));
    html! {
        <span class={classes!("thumbnail", place_class(place))}>
            <SnakeStill game={ByAddress(Rc::new(game))} {place} />
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChaptersLinkProps {
    /// The puzzle that the title starts, counted from 0.
    pub number: usize,
}

/// The way from the title to all the puzzles.
#[component]
pub fn ChaptersLink(&ChaptersLinkProps { number }: &ChaptersLinkProps) -> Html {
    let text = use_text();
    let onclick = use_navigator().link_to(Route::Page(Page::Puzzles));
    html! {
        <ButtonRow>
            <Button class="pictured" label={text.all_puzzles} detail={corner_name(number, text).world} {onclick}>
                <PuzzlePicture puzzle={built_in::puzzle(number)} place={place_of(number)} />
            </Button>
        </ButtonRow>
    }
}
