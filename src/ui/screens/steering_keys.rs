//! Rebinding the steering keys.

use yew::prelude::*;

use crate::engine::Direction;
use crate::input::{Conflict, KeyEvent, Keymap, key_name};
use crate::platform::{keyboard, pointer};
use crate::text::{Text, fill};
use crate::ui::components::{Button, Field, Icon, IconKind};
use crate::ui::context::{Notice, use_notifier, use_save_data, use_text};
use crate::ui::hooks::use_listener;
use crate::view::labels::direction_name;

/// In the order of W, A, S and D.
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

/// A button for each direction. Pressing one waits for the key that is to steer that way.
#[component]
pub fn SteeringKeys() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let awaited = use_state(|| None::<Direction>);
    use_awaited_key(awaited.clone());
    let setter = awaited.setter();
    let cancel = Callback::from(move |()| setter.set(None));
    let onfocusout = cancel.reform(|_| ());
    use_listener(pointer::on_press, move |()| cancel.emit(()));

    let buttons = DIRECTIONS.map(|direction| {
        let is_awaited = *awaited == Some(direction);
        let key = if is_awaited { "…" } else { save_data.settings().keymap.label(direction) };
        let setter = awaited.setter();
        let onclick = move |_| setter.set(Some(direction));
        html! {
            <Button label={format!(" {key}")} {onclick}>
                <span role="img" aria-label={direction_name(direction, text)}>
                    <Icon kind={IconKind::arrow(direction)} />
                </span>
            </Button>
        }
    });
    let on_reset =
        move |_| save_data.update_settings(|settings| settings.keymap = Keymap::default());
    html! {
        <>
            <Field label={text.steering_keys}>
                <div class="choices" role="group" aria-label={text.steering_keys} {onfocusout}>
                    { for buttons }
                    <Button label={text.reset} onclick={on_reset} />
                </div>
            </Field>
            <p class="quiet prompt" aria-live="polite">
                if let Some(direction) = *awaited {
                    { fill(text.press_a_key, &[("direction", &direction_name(direction, text))]) }
                }
            </p>
        </>
    }
}

/// While a direction is `awaited`, binds the next key to it. Esc cancels.
#[hook]
fn use_awaited_key(awaited: UseStateHandle<Option<Direction>>) {
    let text = use_text();
    let save_data = use_save_data();
    let notifier = use_notifier();
    use_listener(keyboard::intercept, move |key: KeyEvent| {
        let Some(direction) = *awaited else { return false };
        awaited.set(None);
        if key.key == "Escape" {
            return true;
        }
        let mut keymap = save_data.settings().keymap.clone();
        match keymap.bind(direction, &key.code, &key.key) {
            Ok(()) => {
                notifier.dismiss();
                save_data.update_settings(|settings| settings.keymap = keymap);
            }
            Err(conflict) => notifier.show(Notice::Problem(describe(conflict, &key, text))),
        }
        true
    });
}

fn describe(conflict: Conflict, key: &KeyEvent, text: &Text) -> String {
    let name = key_name(&key.code, &key.key);
    match conflict {
        Conflict::Steers(direction) => fill(
            text.key_steers,
            &[("key", &name), ("direction", &direction_name(direction, text))],
        ),
        Conflict::Command => fill(text.key_is_command, &[("key", &name)]),
        Conflict::Browser => fill(text.key_is_browsers, &[("key", &name)]),
    }
}
