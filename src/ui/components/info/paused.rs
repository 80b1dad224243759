//! The pause menu.

use yew::prelude::*;

use super::dialog::Dialog;
use crate::round::Action;
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::use_text;
use crate::ui::hooks::{round_start, use_primary_focus};

#[derive(PartialEq, Properties)]
pub struct PausedProps {
    pub on_action: Callback<Action>,
}

#[component]
pub fn Paused(PausedProps { on_action }: &PausedProps) -> Html {
    let text = use_text();
    use_primary_focus(());
    html! {
        <Dialog heading={text.paused}>
            <ButtonRow>
                <Button label={text.resume} primary=true onclick={on_action.reform(|_| Action::Resume)} />
            </ButtonRow>
            <ButtonRow>
                <Button label={text.restart} onclick={on_action.reform(|_| Action::Restart(round_start()))} />
            </ButtonRow>
            <ButtonRow>
                <Button label={text.quit} onclick={on_action.reform(|_| Action::Quit)} />
            </ButtonRow>
        </Dialog>
    }
}
