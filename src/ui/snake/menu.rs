//! Snake's modes and options.

use strum::VariantArray;

use crate::engine::Options;
use crate::games::snake::{Config, MAZES, Mode, Pace, Size};
use crate::route::Query;
use crate::text::{Text, fill};
use crate::ui::cartridge::Menu;
use crate::ui::choices::Choices;

/// A mode's name and its explanation.
pub fn mode_words(mode: Mode, text: &Text) -> (&'static str, &'static str) {
    match mode {
        Mode::Wrap => (text.wrap, text.wrap_hint),
        Mode::Classic => (text.classic, text.snake_classic_hint),
        Mode::Maze => (text.maze, text.maze_hint),
        Mode::Portal => (text.portal, text.portal_hint),
        Mode::Feast => (text.feast, text.feast_hint),
    }
}

fn pace_name(pace: Pace, text: &Text) -> &'static str {
    match pace {
        Pace::Normal => text.normal,
        Pace::Relaxed => text.relaxed,
        Pace::Steady => text.steady,
        Pace::Fast => text.fast,
        Pace::Step => text.step,
    }
}

fn size_name(size: Size, text: &Text) -> &'static str {
    match size {
        Size::Small => text.small,
        Size::Normal => text.medium,
        Size::Large => text.large,
    }
}

pub fn menu(config: Config, text: &'static Text) -> Menu {
    // A pace that the player picked goes along to the next mode; a mode's default does not.
    let picked_pace = Some(config.pace).filter(|&pace| pace != Config::new(config.mode).pace);
    let modes = Choices::new(text.mode, Mode::VARIANTS, config.mode, |mode| {
        let default = Config::new(mode);
        (
            mode_words(mode, text).0,
            Config {
                pace: picked_pace.unwrap_or(default.pace),
                size: config.size,
                maze: config.maze,
                ..default
            }
            .query(),
        )
    });
    let mut options = vec![Choices::new(text.pace, Pace::VARIANTS, config.pace, |pace| {
        (pace_name(pace, text), Config { pace, ..config }.query())
    })];
    let mut tags: Vec<String> =
        picked_pace.map(|pace| pace_name(pace, text).into()).into_iter().collect();

    if config.mode == Mode::Maze {
        let numbers: [usize; MAZES] = std::array::from_fn(|maze| maze);
        options.push(Choices::new(text.maze, &numbers, config.maze, |maze| {
            ((maze + 1).to_string(), Config { maze, ..config }.query())
        }));
        tags.push(format!("{} {}", text.maze, config.maze + 1));
    } else {
        options.push(Choices::new(text.size, Size::VARIANTS, config.size, |size| {
            (size_name(size, text), Config { size, ..config }.remembered())
        }));
        options.push(practice(config, text));
        tags.extend((config.size != Size::Normal).then(|| size_name(config.size, text).into()));
    }
    tags.extend(config.length.map(|length| fill(text.practice_length, &[("length", &length)])));
    let hint =
        if config.pace == Pace::Step { text.step_hint } else { mode_words(config.mode, text).1 };
    Menu { modes, hint, options, tags }
}

fn practice(config: Config, text: &'static Text) -> Choices<Query> {
    let area = config.board().area();
    let mut lengths = vec![None, Some(area / 2), Some(area * 3 / 4), Some(area * 9 / 10)];
    if !lengths.contains(&config.length) {
        lengths.push(config.length);
    }
    Choices::new(text.practice, &lengths, config.length, |length| {
        (
            length.map_or(text.off.into(), |length| length.to_string()),
            Config { length, ..config }.query(),
        )
    })
}
