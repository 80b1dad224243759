//! The language, the theme and the kind of device.

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::use_save_data;
use crate::engine::Place;
use crate::platform::device::{self, Device};
use crate::platform::page;
use crate::text::{Language, Text};

/// What changes how things are shown, from the settings and from the device.
#[derive(Clone, Copy, PartialEq)]
pub struct DisplayPrefs {
    pub language: Language,
    pub is_touch: bool,
    pub is_portrait: bool,
    pub gamepads: usize,
    pub shows_clock: bool,
    pub skin: usize,
    pub place: Option<Place>,
}

impl DisplayPrefs {
    pub fn text(self) -> &'static Text {
        self.language.text()
    }

    /// The one of three instructions that suits the player's device.
    pub fn by_device<T>(self, keys: T, touch: T, gamepad: T) -> T {
        match (self.gamepads, self.is_touch) {
            (1.., _) => gamepad,
            (0, true) => touch,
            (0, false) => keys,
        }
    }
}

#[component]
pub fn DisplayProvider(props: &ChildrenProps) -> Html {
    let save_data = use_save_data();
    let browser_language = use_memo((), |()| Language::preferred(&device::languages()));
    let language = save_data.settings().language.unwrap_or(*browser_language);

    let device = use_state_eq(Device::current);
    use_effect_with(device.setter(), |setter| {
        let setter = setter.clone();
        let listeners = device::on_change(Callback::from(move |device| setter.set(device)));
        move || drop(listeners)
    });

    use_effect_with(
        (language, save_data.settings().high_contrast),
        |&(language, high_contrast)| {
            page::set_root_attribute("lang", language.text().language_tag);
            page::set_title(language.text().page_title);
            page::set_root_attribute("data-theme", if high_contrast { "contrast" } else { "neon" });
        },
    );

    let context = DisplayPrefs {
        language,
        is_touch: device.is_touch,
        is_portrait: device.is_portrait,
        gamepads: device.gamepads,
        shows_clock: save_data.settings().clock,
        skin: save_data.settings().skin,
        place: save_data.settings().place,
    };
    html! {
        <ContextProvider<DisplayPrefs> {context}>
            { props.children.clone() }
        </ContextProvider<DisplayPrefs>>
    }
}

#[hook]
pub fn use_display_prefs() -> DisplayPrefs {
    use_context().expect("a DisplayProvider is above")
}

/// The strings of the player's language.
#[hook]
pub fn use_text() -> &'static Text {
    use_display_prefs().text()
}
