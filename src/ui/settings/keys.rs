//! Rebinding the steering keys.

use yew::prelude::*;

use crate::engine::Direction;
use crate::input::{Conflict, Keymap};
use crate::platform::keyboard::{self, Key};
use crate::text::fill;
use crate::ui::button::Button;
use crate::ui::cartridge::direction_name;
use crate::ui::choices::group;
use crate::ui::hooks::use_prompt_effect;
use crate::ui::notice::Notice;
use crate::ui::sheet::field;
use crate::ui::shell::{Shell, use_shell};

const ARROWS: [(Direction, &str); 4] =
    [(Direction::Up, "↑"), (Direction::Left, "←"), (Direction::Down, "↓"), (Direction::Right, "→")];

#[component]
pub fn SteeringKeys() -> Html {
    let shell = use_shell();
    let text = shell.text();
    let awaited = use_state(|| None);

    let (owner, setter) = (shell.clone(), awaited.setter());
    use_prompt_effect(*awaited, move |awaited: &Option<Direction>| {
        awaited.map(|direction| {
            keyboard::intercept(move |key| {
                setter.set(None);
                bind(&owner, direction, key);
            })
        })
    });

    let button = |(direction, arrow)| {
        let (setter, waiting) = (awaited.setter(), *awaited == Some(direction));
        let key = if waiting { "…" } else { shell.profile().settings.keymap.label(direction) };
        Button::new(
            [arrow, key].concat(),
            Callback::from(move |_| setter.set((!waiting).then_some(direction))),
        )
    };
    let mut buttons = Vec::from(ARROWS.map(button));
    let reset = shell
        .callback(|shell, _| shell.update(&|profile| profile.settings.keymap = Keymap::default()));
    buttons.push(Button::new(text.reset, reset));
    let prompt = awaited.map(|direction| {
        fill(text.press_a_key, &[("direction", &direction_name(direction, text))])
    });
    html! {
        <>
            { field(text.steering_keys, group("choices", text.steering_keys, buttons)) }
            <p class="quiet prompt" aria-live="polite">{ prompt }</p>
        </>
    }
}

fn bind(shell: &Shell, direction: Direction, key: &Key) {
    if key.name == "Escape" {
        return;
    }
    let (text, mut keymap) = (shell.text(), shell.profile().settings.keymap.clone());
    let name = if key.name.trim().is_empty() { &key.code } else { &key.name.to_ascii_uppercase() };
    shell.notify(Notice::Other(match keymap.bind(direction, &key.code, &key.name) {
        Ok(()) => {
            shell.dismiss();
            return shell.update(&|profile| profile.settings.keymap = keymap.clone());
        }
        Err(Conflict::Steers(other)) => {
            fill(text.key_steers, &[("key", name), ("direction", &direction_name(other, text))])
        }
        Err(Conflict::Command) => fill(text.key_is_command, &[("key", name)]),
        Err(Conflict::Browser) => fill(text.key_is_browsers, &[("key", name)]),
    }));
}
