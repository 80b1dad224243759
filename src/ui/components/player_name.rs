//! The player's name: its field, and the question at the first share.

use yew::prelude::*;

use super::{Button, ButtonRow, Modal, NameInput};
use crate::engine::{PlayerName, is_left_out_of_names};
use crate::platform::focus;
use crate::ui::context::{use_save_data, use_text};

#[derive(PartialEq, Properties)]
pub struct PlayerNameInputProps {
    pub name: PlayerName,
    pub on_change: Callback<PlayerName>,
    #[prop_or_default]
    pub on_enter: Callback<()>,
    #[prop_or_default]
    pub node_ref: NodeRef,
}

#[component]
pub fn PlayerNameInput(
    PlayerNameInputProps { name, on_change, on_enter, node_ref }: &PlayerNameInputProps,
) -> Html {
    let text = use_text();
    // A name has no space at its end, so a second word could not be typed into it.
    let typed = use_state(String::new);
    let value = if PlayerName::new(&typed) == *name { &typed } else { name.as_str() }.to_owned();
    let loses_letters = value.contains(is_left_out_of_names);
    let on_change = on_change.reform(move |value: String| {
        typed.set(value.clone());
        PlayerName::new(&value)
    });
    html! {
        <div>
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
    let answer = use_state(PlayerName::default);
    let input = use_node_ref();
    use_effect_with((input.clone(), *is_asking), |(input, _)| focus::focus_on(input));

    let (set_asking, set_answer) = (is_asking.setter(), answer.setter());
    let ask = Callback::from(move |is_asking| set_asking.set(is_asking));
    let onclick = match save_data.settings().name.clone() {
        Some(name) => on_send.reform(move |_| name.clone()),
        None => ask.reform(|_| true),
    };
    let (name, on_close) = (PlayerName::clone(&answer), ask.reform(|()| false));
    let on_answer = on_send.reform(move |()| {
        let name = PlayerName::clone(&answer);
        ask.emit(false);
        save_data.update_settings(|settings| settings.name = Some(name.clone()));
        name
    });
    html! {
        <>
            <Button {label} {primary} {onclick} />
            if *is_asking {
                <Modal heading={text.ask_name} {on_close}>
                    <div data-row="">
                        <PlayerNameInput {name} on_change={move |name| set_answer.set(name)} on_enter={&on_answer} node_ref={input} />
                    </div>
                    <p class="quiet">{ text.name_hint }</p>
                    <ButtonRow><Button {label} primary=true onclick={on_answer.reform(|_| ())} /></ButtonRow>
                </Modal>
            }
        </>
    }
}
