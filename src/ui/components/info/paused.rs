//! The pause menu.

use yew::prelude::*;

use super::dialog::Dialog;
use crate::round::Action;
use crate::route::Page;
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::{use_dispatcher, use_navigator, use_text};
use crate::ui::hooks::use_primary_focus;

#[derive(PartialEq, Properties)]
pub struct PausedProps {
    /// Leaves the round and keeps it. `None` for a round that is not saved.
    #[prop_or_default]
    pub on_finish_later: Option<Callback<MouseEvent>>,
    /// What the game shows of the round.
    #[prop_or_default]
    pub recap: Html,
}

#[component]
pub fn Paused(PausedProps { on_finish_later, recap }: &PausedProps) -> Html {
    let dispatcher = use_dispatcher();
    let text = use_text();
    let navigator = use_navigator();
    use_primary_focus(());
    html! {
        <Dialog heading={text.paused}>
            <ButtonRow>
                <Button label={text.resume} shortcut="P" primary=true onclick={dispatcher.on(Action::Resume)} />
            </ButtonRow>
            if let Some(onclick) = on_finish_later {
                <ButtonRow class="button-row minor">
                    <Button label={text.finish_later} {onclick} />
                    <Button label={text.settings} onclick={move |_| navigator.push_from_pause(Page::Settings)} />
                </ButtonRow>
            }
            <ButtonRow class="button-row minor">
                <Button label={text.restart} shortcut="R" onclick={dispatcher.on_start(Action::Restart)} />
                <Button label={text.quit} onclick={dispatcher.on(Action::Quit)} />
            </ButtonRow>
            { recap.clone() }
        </Dialog>
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::ui::context::Dispatcher;
    use crate::ui::testing::{Mounted, recorder};

    #[wasm_bindgen_test]
    async fn each_button_sends_its_action_and_resume_is_the_default() {
        let (send, actions) = recorder();
        let page = Mounted::new(html! {
            <ContextProvider<Dispatcher> context={Dispatcher { send }}><Paused /></ContextProvider<Dispatcher>>
        }).await;
        let focused = gloo_utils::document().active_element().unwrap();
        assert_eq!(focused.text_content().unwrap(), "Resume [P]");
        for label in ["Resume", "Restart", "Quit"] {
            page.click(label).await;
        }
        assert!(matches!(actions.borrow()[..], [Action::Resume, Action::Restart(_), Action::Quit]));
    }
}
