//! Pong's modes and options.

use strum::VariantArray;
use yew::prelude::*;

use super::ladder::LadderLink;
use crate::engine::{Direction, Place};
use crate::games::pong::{Config, Mode, ModeName, Strength};
use crate::storage::SaveIndex;
use crate::text::{Text, fill};
use crate::ui::components::{ChoiceField, OnOffField, Picture, named};
use crate::ui::context::use_text;
use crate::ui::games::{Description, MenuProps, ModeEntry};
use crate::view::pong::{ladder_tally, rung_title, strength_name};

pub fn modes(text: &Text) -> Vec<ModeEntry<Config>> {
    let entry = |&mode: &ModeName| ModeEntry {
        name: name(mode, text),
        picture: picture(mode),
        config: Config::offered(mode),
    };
    ModeName::VARIANTS.iter().map(entry).collect()
}

pub fn describe(config: &Config, saved: &SaveIndex, text: &Text) -> Description {
    let described = |hint: &str| Description::new(name(config.mode.into(), text), hint);
    let mut description = match config.mode {
        Mode::Classic => described(text.pong_classic_hint),
        Mode::Match { opponent, smash } => Description {
            tags: vec![strength_name(opponent, text).into()],
            ..described(if smash { text.smash_match_hint } else { text.match_hint })
        },
        Mode::Ladder(rung) => Description {
            tags: Vec::from_iter(rung.map(|rung| rung_title(rung, text))),
            progress: Some(ladder_tally(&saved.profile.progress, text)),
            ..described(text.ladder_hint)
        },
        Mode::Versus { smash } => {
            let [left, right, up] = [Direction::Left, Direction::Right, Direction::Up]
                .map(|way| saved.profile.settings.keymap.label(way));
            let hint = if smash { text.smash_versus_hint } else { text.versus_hint };
            let hint = fill(hint, &[("left", &left), ("right", &right), ("up", &up)]);
            Description { progress: Some(text.two_players.into()), ..described(&hint) }
        }
    };
    if config.mode.has_smash() && config.rung().is_none() {
        description.tags.push(text.smash_and_spin.into());
    }
    if config.slow {
        description.tags.push(text.slow_ball.into());
    }
    description
}

#[component]
pub fn PongTitleRows(MenuProps { config, .. }: &MenuProps<Config>) -> Html {
    html! {
        if let Some(rung) = config.rung() {
            <LadderLink {rung} />
        }
    }
}

#[component]
pub fn PongOptionRows(MenuProps { config, on_choose }: &MenuProps<Config>) -> Html {
    let text = use_text();
    let on_mode = on_choose.reform(Config::new);
    match config.mode {
        Mode::Classic | Mode::Ladder(_) => Html::default(),
        Mode::Match { opponent, smash } => html! {
            <>
                <ChoiceField<Strength>
                    label={text.opponent}
                    choices={named(Strength::VARIANTS.to_vec(), |strength| strength_name(strength, text))}
                    chosen={opponent}
                    on_choose={on_mode.reform(move |opponent| Mode::Match { opponent, smash })}
                />
                <OnOffField label={text.smash_and_spin} is_on={smash} on_choose={on_mode.reform(move |smash| Mode::Match { opponent, smash })} />
            </>
        },
        Mode::Versus { smash } => html! {
            <OnOffField label={text.smash_and_spin} is_on={smash} on_choose={on_mode.reform(|smash| Mode::Versus { smash })} />
        },
    }
}

fn name(mode: ModeName, text: &Text) -> &'static str {
    match mode {
        ModeName::Classic => text.classic,
        ModeName::Match => text.pong_match,
        ModeName::Ladder => text.ladder,
        ModeName::Versus => text.versus,
    }
}

fn picture(mode: ModeName) -> Picture {
    match mode {
        ModeName::Classic => Picture("card-pong-classic", Place::Neon),
        ModeName::Match => Picture("card-pong-match", Place::Meadow),
        ModeName::Ladder => Picture("card-pong-ladder", Place::Night),
        ModeName::Versus => Picture("card-pong-versus", Place::Neon),
    }
}
