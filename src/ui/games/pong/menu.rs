//! Pong's modes and options.

use strum::VariantArray;
use yew::prelude::*;

use crate::engine::Direction;
use crate::games::pong::{Config, Mode, ModeName};
use crate::storage::SaveIndex;
use crate::text::{Text, fill};
use crate::ui::components::{OpponentField, Picture};
use crate::ui::games::{Description, MenuProps, ModeEntry};
use crate::view::labels::strength_name;

pub fn modes(text: &Text) -> Vec<ModeEntry<Config>> {
    let entry = |&mode: &ModeName| ModeEntry {
        name: name(mode, text),
        picture: picture(mode),
        config: Config::named(mode),
    };
    ModeName::VARIANTS.iter().map(entry).collect()
}

pub fn describe(config: &Config, saved: &SaveIndex, text: &Text) -> Description {
    let described = |hint: &str| Description::new(name(config.mode.into(), text), hint);
    let mut description = match config.mode {
        Mode::Classic => described(text.pong_classic_hint),
        Mode::Match(opponent) => Description {
            tags: vec![strength_name(opponent, text).into()],
            has_options: true,
            ..described(text.match_hint)
        },
        Mode::Versus => {
            let [left, right] = [Direction::Left, Direction::Right]
                .map(|way| saved.profile.settings.keymap.label(way));
            let hint = fill(text.versus_hint, &[("left", &left), ("right", &right)]);
            Description { progress: Some(text.two_players.into()), ..described(&hint) }
        }
    };
    if config.slow {
        description.tags.push(text.slow_ball.into());
    }
    description
}

/// No mode has more than its card.
#[component]
pub fn PongTitleRows(_: &MenuProps<Config>) -> Html {
    Html::default()
}

#[component]
pub fn PongOptionRows(MenuProps { config, on_choose }: &MenuProps<Config>) -> Html {
    match config.mode {
        Mode::Classic | Mode::Versus => Html::default(),
        Mode::Match(chosen) => html! {
            <OpponentField {chosen} on_choose={on_choose.reform(|strength| Config::new(Mode::Match(strength)))} />
        },
    }
}

fn name(mode: ModeName, text: &Text) -> &'static str {
    match mode {
        ModeName::Classic => text.classic,
        ModeName::Match => text.pong_match,
        ModeName::Versus => text.versus,
    }
}

fn picture(mode: ModeName) -> &'static Picture {
    match mode {
        ModeName::Classic => &Picture {
            walls: "M50 22l12 12",
            body: "M60 60h28M22 12h28",
            head: "M70 42h0",
            prizes: "",
        },
        ModeName::Match => &Picture {
            walls: "M10 36h8m10 0h8m10 0h8m10 0h8m10 0h8m10 0h8",
            body: "M22 60h28M70 12h28",
            head: "M56 47h0",
            prizes: "M12 10h14v3l-7 14h-4l7-13H12z",
        },
        ModeName::Versus => &Picture {
            walls: "M10 36h8m10 0h8m10 0h8m10 0h8m10 0h8m10 0h8",
            body: "M66 60h28",
            head: "M68 24h0",
            prizes: "M26 8h28a4 4 0 0 1 0 8H26a4 4 0 0 1 0-8z",
        },
    }
}
