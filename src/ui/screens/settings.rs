//! The settings screen.

use strum::VariantArray;
use yew::prelude::*;

use super::steering_keys::SteeringKeys;
use crate::engine::Cue;
use crate::storage::{LOUDEST, Settings};
use crate::text::{Language, Text};
use crate::ui::components::{ChoiceField, Choices, PageLayout};
use crate::ui::context::{SaveDataHandle, use_save_data, use_text};
use crate::ui::sounds::play_cue;

#[component]
pub fn SettingsScreen() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let settings = save_data.settings();

    let on_language = setter(&save_data, |settings, language| settings.language = language);
    let on_theme = setter(&save_data, |settings, on| settings.high_contrast = on);
    let on_pad = setter(&save_data, |settings, on| settings.pad = on);
    let on_clock = setter(&save_data, |settings, on| settings.clock = on);
    let on_slow_ball = setter(&save_data, |settings, on| settings.slow_ball = on);
    let on_loudness = setter(&save_data, |settings, loudness| {
        if loudness != settings.loudness() {
            play_cue(Cue::Eat, 0, loudness);
        }
        settings.set_loudness(loudness);
    });
    let themes = switch(text.theme, text.neon, text.high_contrast, settings.high_contrast);
    let off_or_on = |label, is_on| switch(label, text.off, text.on, is_on);
    // In a tab of its own, since leaving this one would lose what a blocked storage cannot keep.
    let licenses = html! { <a href="licenses.html" target="_blank">{ text.licenses }</a> };
    html! {
        <PageLayout heading={text.settings} beside_heading={licenses}>
            <ChoiceField<Option<Language>> choices={languages(settings, text)} on_choose={on_language} />
            <ChoiceField<bool> choices={themes} on_choose={on_theme} />
            <ChoiceField<u8> choices={loudnesses(settings, text)} on_choose={on_loudness} />
            <ChoiceField<bool> choices={off_or_on(text.pad, settings.pad)} on_choose={on_pad} />
            <ChoiceField<bool> choices={off_or_on(text.snake_clock, settings.clock)} on_choose={on_clock} />
            <ChoiceField<bool> choices={off_or_on(text.slow_ball, settings.slow_ball)} on_choose={on_slow_ball} />
            <SteeringKeys />
        </PageLayout>
    }
}

/// A callback that saves one setting.
fn setter<T: 'static>(save_data: &SaveDataHandle, set: fn(&mut Settings, T)) -> Callback<T> {
    let save_data = save_data.clone();
    Callback::from(move |value| save_data.update_settings(|settings| set(settings, value)))
}

fn switch(label: &'static str, off: &'static str, on: &'static str, is_on: bool) -> Choices<bool> {
    let mut choices = Choices::new(label);
    choices.add(off, false, !is_on);
    choices.add(on, true, is_on);
    choices
}

fn languages(settings: &Settings, text: &Text) -> Choices<Option<Language>> {
    let mut choices = Choices::new(text.language);
    choices.add(text.automatic, None, settings.language.is_none());
    for &language in Language::VARIANTS {
        choices.add(
            language.text().language_name,
            Some(language),
            settings.language == Some(language),
        );
    }
    choices
}

fn loudnesses(settings: &Settings, text: &Text) -> Choices<u8> {
    let mut choices = Choices::new(text.volume);
    for loudness in 0..=LOUDEST {
        let label = if loudness == 0 { text.off.into() } else { loudness.to_string() };
        choices.add(label, loudness, loudness == settings.loudness());
    }
    choices
}
