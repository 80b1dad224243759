//! Pong's modes and options.

use strum::VariantArray;

use crate::engine::Options;
use crate::games::pong::{Config, Mode, Strength};
use crate::text::Text;
use crate::ui::components::Choices;
use crate::ui::games::Menu;

pub fn menu(config: Config, text: &'static Text) -> Menu {
    let mut modes = Choices::new(text.mode);
    for &mode in Mode::VARIANTS {
        modes.add(
            mode_name(mode, text),
            Config { mode, ..config }.remembered(),
            mode == config.mode,
        );
    }
    let mut menu = Menu::new(modes, mode_hint(config.mode, text));

    if config.mode == Mode::Match {
        let mut opponents = Choices::new(text.opponent);
        for &opponent in Strength::VARIANTS {
            let options = Config { opponent, ..config }.remembered();
            opponents.add(strength_name(opponent, text), options, opponent == config.opponent);
        }
        menu.options.push(opponents);
        menu.tags.push(strength_name(config.opponent, text).into());
    }
    if config.slow {
        menu.tags.push(text.slow_ball.into());
    }
    menu
}

pub fn mode_name(mode: Mode, text: &Text) -> &'static str {
    match mode {
        Mode::Classic => text.classic,
        Mode::Match => text.pong_match,
        Mode::Versus => text.versus,
    }
}

fn mode_hint(mode: Mode, text: &Text) -> &'static str {
    match mode {
        Mode::Classic => text.pong_classic_hint,
        Mode::Match => text.match_hint,
        Mode::Versus => text.versus_hint,
    }
}

fn strength_name(strength: Strength, text: &Text) -> &'static str {
    match strength {
        Strength::Easy => text.easy,
        Strength::Normal => text.normal,
        Strength::Hard => text.hard,
    }
}
