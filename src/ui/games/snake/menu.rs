//! Snake's modes and options.

use strum::VariantArray;

use crate::engine::Options;
use crate::games::snake::{Config, MAZES, Mode, Pace, Size};
use crate::route::Query;
use crate::text::{Text, fill};
use crate::ui::components::{Choices, Picture};
use crate::ui::games::Menu;

pub fn menu(config: Config, text: &'static Text) -> Menu {
    let hint =
        if config.pace == Pace::Step { text.step_hint } else { mode_hint(config.mode, text) };
    let mut menu = Menu::new(hint);
    add_modes(&mut menu, config, text);

    menu.options.push(paces(config, text));
    if let Some(pace) = picked_pace(config) {
        menu.tags.push(pace_name(pace, text).into());
    }
    if config.mode == Mode::Maze {
        menu.options.push(mazes(config, text));
        menu.tags.push(format!("{} {}", text.maze, config.maze + 1));
    } else {
        menu.options.extend([sizes(config, text), practice_lengths(config, text)]);
        if config.size != Size::Normal {
            menu.tags.push(size_name(config.size, text).into());
        }
    }
    if let Some(length) = config.length {
        menu.tags.push(fill(text.practice_length, &[("share", &percent(length, config))]));
    }
    menu
}

/// The pace, unless it is just the mode's default.
fn picked_pace(config: Config) -> Option<Pace> {
    (config.pace != Config::new(config.mode).pace).then_some(config.pace)
}

fn add_modes(menu: &mut Menu, config: Config, text: &Text) {
    for &mode in Mode::VARIANTS {
        let mut options = if mode == config.mode { config } else { Config::new(mode) };
        // A player who needs the step pace needs it in every mode.
        if config.pace == Pace::Step {
            options.pace = Pace::Step;
        }
        menu.add_mode(mode_name(mode, text), picture(mode), options.query(), mode == config.mode);
    }
}

fn paces(config: Config, text: &Text) -> Choices<Query> {
    let mut choices = Choices::new(text.pace);
    for &pace in Pace::VARIANTS {
        choices.add(pace_name(pace, text), Config { pace, ..config }.query(), pace == config.pace);
    }
    choices
}

fn mazes(config: Config, text: &Text) -> Choices<Query> {
    let mut choices = Choices::new(text.maze);
    for maze in 0..MAZES {
        choices.add((maze + 1).to_string(), Config { maze, ..config }.query(), maze == config.maze);
    }
    choices
}

fn sizes(config: Config, text: &Text) -> Choices<Query> {
    let mut choices = Choices::new(text.size);
    for &size in Size::VARIANTS {
        // A practice length that suits one board may not fit another.
        let options = Config { size, length: None, ..config };
        choices.add(size_name(size, text), options.query(), size == config.size);
    }
    choices
}

fn practice_lengths(config: Config, text: &Text) -> Choices<Query> {
    let area = config.board().area();
    let mut lengths = vec![None, Some(area / 2), Some(area * 3 / 4), Some(area * 9 / 10)];
    if !lengths.contains(&config.length) {
        lengths.push(config.length);
    }
    let mut choices = Choices::new(text.practice);
    for length in lengths {
        let label = length.map_or(text.off.into(), |length| percent(length, config));
        choices.add(label, Config { length, ..config }.query(), length == config.length);
    }
    choices
}

/// How much of the board a snake of this length fills. Only a full board is 100%.
fn percent(length: usize, config: Config) -> String {
    let area = config.board().area();
    format!("{}%", ((length * 100 + area / 2) / area).min(99))
}

fn mode_name(mode: Mode, text: &Text) -> &'static str {
    match mode {
        Mode::Wrap => text.wrap,
        Mode::Classic => text.classic,
        Mode::Maze => text.maze,
        Mode::Portal => text.portal,
        Mode::Feast => text.feast,
    }
}

fn mode_hint(mode: Mode, text: &Text) -> &'static str {
    match mode {
        Mode::Wrap => text.wrap_hint,
        Mode::Classic => text.snake_classic_hint,
        Mode::Maze => text.maze_hint,
        Mode::Portal => text.portal_hint,
        Mode::Feast => text.feast_hint,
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

fn picture(mode: Mode) -> &'static Picture {
    match mode {
        Mode::Wrap => &Picture {
            walls: "",
            body: "M76 56V30q0-10 10-10h40M-6 20h36",
            head: "M32 20h0",
            prizes: "M44 46l6 6-6 6-6-6z",
        },
        Mode::Classic => &Picture {
            walls: "M5 5h110v62H5z",
            body: "M28 22v20q0 10 10 10h16q10 0 10-10v-8",
            head: "M64 30h0",
            prizes: "M92 18l6 6-6 6-6-6z",
        },
        Mode::Maze => &Picture {
            walls: "M46 -4v40M82 76V36",
            body: "M22 20v24q0 10 10 10h22q10 0 10-10V24",
            head: "M64 20h0",
            prizes: "M102 44l6 6-6 6-6-6z",
        },
        Mode::Portal => &Picture {
            walls: "",
            body: "M12 54h10q10 0 10-10V28M78 48h18",
            head: "M102 48h0",
            prizes: "M23 20a9 9 0 1 0 0-.1zm3.5 0a5.5 5.5 0 1 1 0 .1zM61 48a9 9 0 1 0 0-.1zm3.5 0a5.5 5.5 0 1 1 0 .1z",
        },
        Mode::Feast => &Picture {
            walls: "",
            body: "M12 54h18q10 0 10-10t10-10h6",
            head: "M60 34h0",
            prizes: "M20 12l6 6-6 6-6-6zM84 28l6 6-6 6-6-6zM66 52l6 6-6 6-6-6zM102 8l6 6-6 6-6-6zM104 50l6 6-6 6-6-6z",
        },
    }
}
