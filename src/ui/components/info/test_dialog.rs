//! What the overlay shows while a level is being tested in the editor.

use yew::prelude::*;

use super::Dialog;
use crate::round::Action;
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::{use_back, use_dispatcher, use_text};
use crate::ui::hooks::use_primary_focus;

#[derive(PartialEq, Properties)]
pub struct TestDialogProps {
    /// The heading of a test that has ended. `None` while it is paused.
    pub result: Option<&'static str>,
}

#[component]
pub fn TestDialog(&TestDialogProps { result }: &TestDialogProps) -> Html {
    let text = use_text();
    let dispatcher = use_dispatcher();
    use_back(dispatcher.on(Action::Quit));
    use_primary_focus(result);
    html! {
        <Dialog heading={result.unwrap_or(text.paused)}>
            <ButtonRow>
                if result.is_some() {
                    <Button label={text.restart} shortcut="R" primary=true onclick={dispatcher.on_start(Action::Restart)} />
                } else {
                    <Button label={text.resume} shortcut="P" primary=true onclick={dispatcher.on(Action::Resume)} />
                }
                <Button label={text.edit} shortcut="T" onclick={dispatcher.on(Action::Quit)} />
            </ButtonRow>
        </Dialog>
    }
}
