//! Snake's modes, and the chosen options in words.

use super::briefing::level_title;
use super::presets::{name_within_mix, named_mixes};
use super::{options, twists};
use crate::engine::Options;
use crate::games::snake::{Config, Edges, Mode, Pace, Size};
use crate::text::{Text, fill};
use crate::ui::components::Picture;
use crate::ui::games::Menu;
use crate::ui::labels::strength_name;

pub fn menu(config: &Config, text: &'static Text) -> Menu {
    let mut menu =
        Menu::new(if config.pace == Pace::Step { text.step_hint } else { hint(config, text) });
    for (mode, name, picture) in [
        (Mode::Wrap, text.wrap, &WRAP),
        (Mode::Classic, text.classic, &CLASSIC),
        (Mode::Journey, text.journey, &JOURNEY),
        (Mode::Arena, text.arena, &ARENA),
    ] {
        menu.add_mode(name, picture, config.in_mode(mode).query(), mode == config.mode);
    }
    let first_mix = config.in_mode(Mode::Mix).mixed(named_mixes(text)[0].1);
    let mix = if config.is_mix() { config.clone() } else { first_mix };
    menu.add_mode(text.mix, &MIX, mix.query(), config.is_mix());
    menu.name = match config.mode {
        Mode::Daily => text.daily,
        Mode::Made => text.made_level,
        mode => name_within_mix(mode, text).unwrap_or(menu.name),
    };
    menu.options = options::rows(config, text);
    menu.tags = tags(config, text);
    menu
}

fn hint(config: &Config, text: &Text) -> &'static str {
    match config.mode {
        Mode::Wrap => text.wrap_hint,
        Mode::Classic => text.snake_classic_hint,
        Mode::Maze => text.maze_hint,
        Mode::Portal => text.portal_hint,
        Mode::Feast => text.feast_hint,
        Mode::Arena => text.arena_hint,
        Mode::Mix => text.mix_hint,
        Mode::Journey => text.journey_hint,
        Mode::Daily => text.daily_hint,
        Mode::Made => text.made_hint,
    }
}

fn tags(config: &Config, text: &Text) -> Vec<String> {
    let Config { mode, pace, size, rules, length, .. } = *config;
    let mut tags = Vec::from_iter(level_title(config, text));
    if mode == Mode::Mix {
        tags.extend(rules.twists.iter().map(|twist| twists::label(twist, text).name.into()));
        if rules.edges == Edges::Wall {
            tags.push(text.walled.into());
        }
        if rules.foods > 1 {
            tags.push(fill(text.food_count, &[("count", &rules.foods)]));
        }
    }
    if let Some(goal) = rules.goal {
        tags.push(format!("{} {goal}", text.goal));
    }
    if let Some(lineup) = rules.lineup {
        if lineup.players == 2 {
            tags.push(text.two_players.into());
        }
        if lineup.rivals > 0 {
            tags.push(format!("{} {}", text.rivals, lineup.rivals));
            tags.push(strength_name(lineup.opponent, text).into());
        }
    }
    if pace != Config::new(mode).pace {
        tags.push(options::pace_name(pace, text).into());
    }
    if let Some(maze) = rules.maze {
        tags.push(format!("{} {}", text.maze, maze + 1));
    } else if size != Size::Normal {
        tags.push(options::size_name(size, text).into());
    }
    if let Some(length) = length {
        tags.push(fill(text.practice_length, &[("share", &options::percent(length, config))]));
    }
    tags
}

static WRAP: Picture = Picture {
    walls: "",
    body: "M76 56V30q0-10 10-10h40M-6 20h36",
    head: "M32 20h0",
    prizes: "M44 46l6 6-6 6-6-6z",
};
static CLASSIC: Picture = Picture {
    walls: "M5 5h110v62H5z",
    body: "M28 22v20q0 10 10 10h16q10 0 10-10v-8",
    head: "M64 30h0",
    prizes: "M92 18l6 6-6 6-6-6z",
};
static JOURNEY: Picture = Picture {
    walls: "M-4 36h44M80 36h44",
    body: "M14 54h36q10 0 10-10V28q0-10 10-10h4",
    head: "M78 18h0",
    prizes: "M96 28V6l18 7-15 6v9z",
};

static ARENA: Picture = Picture {
    walls: "M5 5h110v62H5z",
    body: "M20 52h18q10 0 10-10v-6",
    head: "M48 32h0",
    prizes: "M100 16a4 4 0 0 1 0 8H84q-6 0-6 6v7a6 6 0 1 1-8 0v-7q0-14 14-14z",
};
static MIX: Picture = Picture {
    walls: "M54 50v26",
    body: "M12 54h10q10 0 10-10V28M78 50h18",
    head: "M102 50h0",
    prizes: "M23 20a9 9 0 1 0 0-.1zm3.5 0a5.5 5.5 0 1 1 0 .1zM62 50a9 9 0 1 0 0-.1zm3.5 0a5.5 5.5 0 1 1 0 .1zM88 8l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z",
};
