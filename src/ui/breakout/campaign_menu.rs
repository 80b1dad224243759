//! The campaign's part of the title screen and of the options.

use yew::prelude::*;

use super::open_set::{LEVEL_FILE, campaign_route};
use crate::games::breakout::Config;
use crate::games::breakout::levels::LevelSet;
use crate::route::{Page, Query, Route};
use crate::text::fill;
use crate::ui::button::{Button, button_row};
use crate::ui::choices::{Choices, group};
use crate::ui::sheet::field;
use crate::ui::shell::Shell;

fn furthest(config: &Config, shell: &Shell) -> usize {
    shell.profile().furthest_level(config.set.id).min(config.set.levels.len() - 1)
}

pub fn front(config: &Config, shell: &Shell, choose: &Callback<Query>) -> Html {
    let (text, count, furthest) = (shell.text(), config.set.levels.len(), furthest(config, shell));
    let onward = config.starting_at(furthest);
    html! {
        <div class="links campaign" data-row="">
            <p class="quiet" data-level-count={count.to_string()}>{ fill(text.level_count, &[("count", &count)]) }</p>
            if furthest > config.first_level {
                { Button::new(fill(text.from_level, &[("level", &(furthest + 1))]), choose.reform(move |_| onward.clone())) }
            }
            { LEVEL_FILE.picker(shell, text.open_set, true) }
            { Button::new(text.legend, shell.link_to(Route::Page(Page::Legend))) }
        </div>
    }
}

pub fn options(config: &Config, shell: &Shell, choose: &Callback<Query>) -> Html {
    let (text, level) = (shell.text(), config.first_level);
    let last = furthest(config, shell).max(level);
    let steps = [
        (text.first, 0),
        ("−", level.saturating_sub(1)),
        ("+", last.min(level + 1)),
        (text.furthest, last),
    ];
    let steps = steps.map(|(label, level)| {
        let options = config.starting_at(level);
        Button::new(label, choose.reform(move |_| options.clone()))
    });
    let name = &config.set.levels[level].name;

    let mut sets = shell.level_sets();
    sets.insert(0, LevelSet::built_in());
    let positions: Vec<_> = (0..sets.len()).collect();
    let chosen = sets.iter().position(|set| set.id == config.set.id).unwrap_or(0);
    let shelf = Choices::new(text.level_set, &positions, chosen, |index| {
        (
            sets[index].name.clone(),
            Config { set_id: sets[index].id, ..config.clone() }.starting_at(0),
        )
    });
    let id = config.set.id;
    let remove = shell.callback(move |shell, _| {
        shell.with_vault(|data| data.remove_level_set(id));
        shell.adjust(&campaign_route(0));
    });
    html! {
        <>
            { field(text.start_from, group("choices", text.start_from, steps.into())) }
            <p class="quiet" aria-live="polite">{ fill(text.level_number, &[("level", &(level + 1))]) }{ " · " }{ name }</p>
            if sets.len() > 1 {
                { shelf.field(choose) }
            }
            if id != 0 {
                { button_row("buttons", vec![Button::new(text.remove_set, remove)]) }
            }
        </>
    }
}
