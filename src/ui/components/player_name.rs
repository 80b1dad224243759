//! The player's name: its field, and the question at the first share.

use yew::prelude::*;

use super::{Button, ButtonRow, Modal, NameInput};
use crate::engine::{PlayerName, is_left_out_of_names};
use crate::platform::focus;
use crate::ui::context::{use_save_data, use_text};

#[derive(PartialEq, Properties)]
pub struct PlayerNameInputProps {
    #[prop_or_default]
    pub on_enter: Callback<()>,
    #[prop_or_default]
    pub node_ref: NodeRef,
}

/// Saves the name as it is typed.
#[component]
pub fn PlayerNameInput(PlayerNameInputProps { on_enter, node_ref }: &PlayerNameInputProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    // The saved name has no space at its end, so a second word could not be typed into it.
    let typed = use_state(String::new);
    let saved = save_data.settings().name();
    let value = if PlayerName::new(&typed) == saved { &typed } else { saved.as_str() }.to_owned();
    let loses_letters = value.contains(is_left_out_of_names);
    let on_change = move |value: String| {
        save_data.update_settings(|settings| settings.name = Some(PlayerName::new(&value)));
        typed.set(value);
    };
    html! {
        <div class="player-name">
            <NameInput label={text.your_name} {value} longest={PlayerName::LONGEST} {on_change} {on_enter} {node_ref} />
            if loses_letters {
                <p class="quiet" role="status">{ text.name_cleaned }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct NamedButtonProps {
    pub label: &'static str,
    #[prop_or_default]
    pub primary: bool,
    pub on_send: Callback<PlayerName>,
}

/// A button that sends something in the player's name. The first time, it asks for that name.
#[component]
pub fn NamedButton(&NamedButtonProps { label, primary, ref on_send }: &NamedButtonProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let is_asking = use_state_eq(|| false);
    let input = use_node_ref();
    use_effect_with((input.clone(), *is_asking), |(input, _)| focus::focus_on(input));

    let (set_asking, name) = (is_asking.setter(), save_data.settings().name.clone());
    let ask = Callback::from(move |is_asking| set_asking.set(is_asking));
    let onclick = match name {
        Some(name) => on_send.reform(move |_| name.clone()),
        None => ask.reform(|_| true),
    };
    let on_close = ask.reform(|()| false);
    let on_answer = on_send.reform(move |()| {
        ask.emit(false);
        save_data.update_settings(|settings| settings.name = Some(settings.name()));
        save_data.read(|data| data.profile().settings.name())
    });
    html! {
        <>
            <Button {label} {primary} {onclick} />
            if *is_asking {
                <Modal heading={text.ask_name} {on_close}>
                    <div data-row=""><PlayerNameInput on_enter={&on_answer} node_ref={input} /></div>
                    <p class="quiet">{ text.name_hint }</p>
                    <ButtonRow><Button {label} primary=true onclick={on_answer.reform(|_| ())} /></ButtonRow>
                </Modal>
            }
        </>
    }
}
