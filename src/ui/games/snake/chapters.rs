//! The forty puzzles, by chapter.

use yew::prelude::*;

use super::puzzles::{PuzzlePicture, numbered_title};
use crate::engine::{CROWN_RANK, Feat, Options, STAR_RANK};
use crate::games::snake::Config;
use crate::games::snake::puzzle::built_in::{self, CHAPTERS, PUZZLES_PER_CHAPTER, place_of};
use crate::progress::Prize;
use crate::route::GameId;
use crate::text::fill;
use crate::ui::components::{Icon, IconKind, LevelTile, Sky, place_class};
use crate::ui::context::{use_navigator, use_save_data, use_text};

const PUZZLES_PER_ROW: usize = 4;

#[component]
pub fn Chapters() -> Html {
    html! {
        <div class="scrolls chapters">
            for chapter in 0..CHAPTERS {
                <Chapter {chapter} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ChapterProps {
    /// Counted from 0.
    chapter: usize,
}

#[component]
fn Chapter(&ChapterProps { chapter }: &ChapterProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let progress = save_data.progress();
    let numbers =
        Vec::from_iter(chapter * PUZZLES_PER_CHAPTER..(chapter + 1) * PUZZLES_PER_CHAPTER);
    let place = place_of(numbers[0]);
    let has_open =
        |numbers: &[usize]| numbers.iter().any(|&number| progress.is_puzzle_open(number));
    let tally = |rank| {
        format!("{}/{PUZZLES_PER_CHAPTER}", progress.puzzles_with(rank, numbers.iter().copied()))
    };
    html! {
        <section class={classes!("chapter", place_class(place), (!has_open(&numbers)).then_some("closed"))}>
            <Sky {place} />
            <h2>
                { text.chapter_names[chapter] }
                for (rank, kind, name) in [(STAR_RANK, IconKind::Star, text.stars), (CROWN_RANK, IconKind::Crown, text.crowns)] {
                    <b><Icon {kind} /><span class="unseen">{ name }</span>{ tally(rank) }</b>
                }
            </h2>
            for row in numbers.chunks(PUZZLES_PER_ROW) {
                <div class="tiles" data-row={has_open(row).then_some("grid")}>
                    for &number in row {
                        <PuzzleTile {number} />
                    }
                </div>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct PuzzleTileProps {
    /// Counted from 0.
    number: usize,
}

/// A puzzle that is locked shows neither its name nor its board.
#[component]
fn PuzzleTile(&PuzzleTileProps { number }: &PuzzleTileProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let progress = save_data.progress();
    html! {
        if progress.is_puzzle_open(number) {
            <LevelTile
                name={numbered_title(number, text)}
                prize={Prize::Crown}
                rank={progress.rank(Feat::Puzzle(number))}
                is_chosen={number == progress.suggested_puzzle()}
                is_locked=false
                onclick={move |_| navigator.play(GameId::Snake, Config::of_puzzle(number).query())}
            >
                <PuzzlePicture puzzle={built_in::puzzle(number)} place={place_of(number)} />
            </LevelTile>
        } else {
            <button type="button" disabled=true aria-label={fill(text.locked_puzzle, &[("number", &(number + 1))])}>
                <Icon kind={IconKind::Lock} />{ number + 1 }
            </button>
        }
    }
}
