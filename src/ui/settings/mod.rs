//! The settings screen.

mod keys;

use strum::VariantArray;
use yew::prelude::*;

use super::choices::Choices;
use super::hooks::sound;
use super::shell::Shell;
use crate::engine::Cue;
use crate::storage::Settings;
use crate::text::Language;
use keys::SteeringKeys;

pub fn view(shell: &Shell) -> Html {
    let (text, settings) = (shell.text(), &shell.profile().settings);
    let save = shell.callback(|shell, settings: Settings| {
        if settings.loudness() != shell.profile().settings.loudness() {
            sound::play(Cue::Eat, settings.loudness());
        }
        shell.update(&|profile| profile.settings = settings.clone());
    });
    let with = |change: &dyn Fn(&mut Settings)| {
        let mut settings = settings.clone();
        change(&mut settings);
        settings
    };
    let switch = |label, names: [&'static str; 2], on, set: fn(&mut Settings, bool)| {
        Choices::new(label, &[false, true], on, |on| {
            (names[usize::from(on)], with(&|settings| set(settings, on)))
        })
    };

    let languages: Vec<_> =
        [None].into_iter().chain(Language::VARIANTS.iter().copied().map(Some)).collect();
    let rows = [
        Choices::new(text.language, &languages, settings.language, |language| {
            let name = language.map_or(text.automatic, |language| language.text().language_name);
            (name, with(&|settings| settings.language = language))
        }),
        switch(
            text.theme,
            [text.neon, text.high_contrast],
            settings.high_contrast,
            |settings, on| settings.high_contrast = on,
        ),
        Choices::new(text.volume, &[0, 1, 2, 3, 4], settings.loudness(), |loudness| {
            (
                [text.off, "1", "2", "3", "4"][usize::from(loudness)],
                with(&|settings| settings.set_loudness(loudness)),
            )
        }),
        switch(text.pad, [text.off, text.on], settings.pad, |settings, on| settings.pad = on),
        switch(text.slow_ball, [text.off, text.on], settings.slow_ball, |settings, on| {
            settings.slow_ball = on
        }),
    ];
    html! { <>{ for rows.iter().map(|row| row.field(&save)) }<SteeringKeys /></> }
}
