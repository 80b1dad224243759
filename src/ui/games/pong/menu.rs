//! Pong's modes and options.

use strum::VariantArray;
use yew::prelude::*;

use crate::engine::{Direction, Place};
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

fn picture(mode: ModeName) -> Picture {
    match mode {
        ModeName::Classic => Picture("card-pong-classic", Place::Neon),
        ModeName::Match => Picture("card-pong-match", Place::Meadow),
        ModeName::Versus => Picture("card-pong-versus", Place::Neon),
    }
}
