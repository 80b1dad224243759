//! Pong's modes and options.

use strum::VariantArray;

use crate::engine::{Options, Strength};
use crate::games::pong::{Config, Mode};
use crate::text::Text;
use crate::ui::components::{Choices, Picture};
use crate::ui::games::Menu;
use crate::ui::labels::strength_name;

pub fn menu(config: Config, text: &'static Text) -> Menu {
    let mut menu = Menu::new(mode_hint(config.mode, text));
    for &mode in Mode::VARIANTS {
        let options = Config { mode, ..config }.remembered();
        menu.add_mode(mode_name(mode, text), picture(mode), options, mode == config.mode);
    }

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

fn mode_name(mode: Mode, text: &Text) -> &'static str {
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

fn picture(mode: Mode) -> &'static Picture {
    match mode {
        Mode::Classic => &Picture {
            walls: "M50 22l12 12",
            body: "M60 60h28M22 12h28",
            head: "M70 42h0",
            prizes: "",
        },
        Mode::Match => &Picture {
            walls: "M10 36h8m10 0h8m10 0h8m10 0h8m10 0h8m10 0h8",
            body: "M22 60h28M70 12h28",
            head: "M56 47h0",
            prizes: "M12 10h14v3l-7 14h-4l7-13H12z",
        },
        Mode::Versus => &Picture {
            walls: "M10 36h8m10 0h8m10 0h8m10 0h8m10 0h8m10 0h8",
            body: "M66 60h28",
            head: "M68 24h0",
            prizes: "M26 8h28a4 4 0 0 1 0 8H26a4 4 0 0 1 0-8z",
        },
    }
}
