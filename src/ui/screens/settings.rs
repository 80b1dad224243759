//! The settings screen.

use strum::VariantArray;
use yew::prelude::*;

use super::steering_keys::SteeringKeys;
use crate::engine::{Cue, Place};
use crate::platform::audio;
use crate::storage::{LOUDEST, Settings};
use crate::text::Language;
use crate::ui::components::{ChoiceField, Field, OnOffField, PageLayout, PlayerNameInput, named};
use crate::ui::context::{SaveDataHandle, use_save_data, use_text};
use crate::ui::sounds::{Heard, play_beat, play_cue};

#[component]
pub fn SettingsScreen() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let settings = save_data.settings();

    let on_name = setter(&save_data, |settings, name| settings.name = Some(name));
    let on_language = setter(&save_data, |settings, language| settings.language = language);
    let on_theme = setter(&save_data, |settings, on| settings.high_contrast = on);
    let on_pad = setter(&save_data, |settings, on| settings.pad = on);
    let on_clock = setter(&save_data, |settings, on| settings.clock = on);
    let on_slow_ball = setter(&save_data, |settings, on| settings.slow_ball = on);
    let on_loudness = setter(&save_data, |settings, loudness| {
        if loudness != settings.loudness() {
            play_cue(Heard::in_the_middle(Cue::Eat, Place::Neon), loudness);
        }
        settings.set_loudness(loudness);
    });
    let on_music = setter(&save_data, |settings, loudness| {
        if let Some(now) = audio::now() {
            play_beat(Place::Neon, 0, 0, loudness, now);
        }
        settings.set_music_loudness(loudness);
    });

    let mut languages = vec![(None, text.automatic.into())];
    languages
        .extend(Language::VARIANTS.iter().map(|&one| (Some(one), one.text().language_name.into())));
    let themes = vec![(false, text.standard_theme.into()), (true, text.high_contrast.into())];
    let loudnesses =
        named(
            0..=LOUDEST,
            |loudness| if loudness == 0 { text.off.into() } else { loudness.to_string() },
        );
    // In a tab of its own, since leaving this one would lose what a blocked storage cannot keep.
    let licenses = html! { <a href="licenses.html" target="_blank">{ text.licenses }</a> };

    html! {
        <PageLayout heading={text.settings} beside_heading={licenses}>
            <div class="fields scrolls">
                <Field label={text.your_name}><PlayerNameInput name={settings.name()} on_change={on_name} /></Field>
                <ChoiceField<Option<Language>> label={text.language} choices={languages} chosen={settings.language} on_choose={on_language} />
                <ChoiceField<bool> label={text.theme} choices={themes} chosen={settings.high_contrast} on_choose={on_theme} />
                <ChoiceField<u8> label={text.sound} choices={loudnesses.clone()} chosen={settings.loudness()} on_choose={on_loudness} />
                <ChoiceField<u8> label={text.music} choices={loudnesses} chosen={settings.music_loudness()} on_choose={on_music} />
                <OnOffField label={text.pad} is_on={settings.pad} on_choose={on_pad} />
                <OnOffField label={text.snake_clock} is_on={settings.clock} on_choose={on_clock} />
                <OnOffField label={text.slow_ball} is_on={settings.slow_ball} on_choose={on_slow_ball} />
                <SteeringKeys />
            </div>
        </PageLayout>
    }
}

/// A callback that saves one setting.
fn setter<T: 'static>(save_data: &SaveDataHandle, set: fn(&mut Settings, T)) -> Callback<T> {
    let save_data = save_data.clone();
    Callback::from(move |value| save_data.update_settings(|settings| set(settings, value)))
}
