//! The levels of a set, as thumbnails to choose from.

use yew::prelude::*;

use super::thumbnail::BreakoutThumbnail;
use crate::engine::Feat;
use crate::games::breakout::Campaign;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, LevelTile};
use crate::ui::context::{use_save_data, use_text};
use crate::ui::games::MenuProps;
use crate::view::labels::level_name;

const LEVELS_PER_ROW: usize = 6;
/// A set can have thousands.
const LEVELS_PER_PAGE: usize = 4 * LEVELS_PER_ROW;

/// A page of rows, at first that of the chosen level.
#[component]
pub fn LevelGrid(MenuProps { config, on_choose }: &MenuProps<Campaign>) -> Html {
    let text = use_text();
    let page = use_state(|| config.first_level / LEVELS_PER_PAGE);
    let count = config.set.levels.len();
    let pages = count.div_ceil(LEVELS_PER_PAGE);
    let first = *page * LEVELS_PER_PAGE;
    let end = count.min(first + LEVELS_PER_PAGE);
    let turn_to = |number: usize| {
        let page = page.setter();
        move |_| page.set(number % pages)
    };
    html! {
        <>
            <div class="levels" role="group" aria-label={text.start_from}>
                for first in (first..end).step_by(LEVELS_PER_ROW) {
                    <LevelRow {first} config={config.clone()} {on_choose} />
                }
            </div>
            if pages > 1 {
                <ButtonRow class="links">
                    <Button label={text.earlier_levels} onclick={turn_to(*page + pages - 1)} />
                    <p class="quiet" aria-live="polite">
                        { fill(text.level_range, &[("first", &(first + 1)), ("last", &end), ("count", &count)]) }
                    </p>
                    <Button label={text.later_levels} onclick={turn_to(*page + 1)} />
                </ButtonRow>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LevelRowProps {
    /// Counted from 0.
    first: usize,
    config: Campaign,
    on_choose: Callback<Campaign>,
}

#[component]
fn LevelRow(&LevelRowProps { first, ref config, ref on_choose }: &LevelRowProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let (progress, set) = (save_data.progress(), &config.set);
    let levels = first..set.levels.len().min(first + LEVELS_PER_ROW);
    // A link may have chosen a level that is not open yet.
    let is_open = |level| progress.is_level_open(set, level) || level == config.first_level;
    let choose = |level| {
        let options = config.starting_at(level);
        on_choose.reform(move |_| options.clone())
    };
    html! {
        <div class="tiles" data-row={levels.clone().any(is_open).then_some("grid")}>
            for level in levels.clone() {
                <LevelTile
                    name={format!("{} · {}", level + 1, level_name(set, level, text))}
                    rank={progress.rank(Feat::Level(set.id, level))}
                    is_chosen={level == config.first_level}
                    is_locked={!is_open(level)}
                    onclick={choose(level)}
                >
                    <BreakoutThumbnail level={set.levels[level].clone()} />
                </LevelTile>
            }
        </div>
    }
}
