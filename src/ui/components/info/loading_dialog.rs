//! The progress of a long replay that is being loaded.

use yew::prelude::*;

use super::dialog::Dialog;
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::use_text;
use crate::ui::hooks::use_primary_focus;

#[derive(PartialEq, Properties)]
pub struct LoadingDialogProps {
    pub thousandths: u32,
    pub on_cancel: Callback<MouseEvent>,
}

#[component]
pub fn LoadingDialog(props: &LoadingDialogProps) -> Html {
    let text = use_text();
    use_primary_focus(());
    html! {
        <Dialog heading={text.loading}>
            <progress max="1000" value={props.thousandths.to_string()} aria-label={text.loading} />
            <ButtonRow>
                <Button class="back" label={text.cancel} primary=true onclick={&props.on_cancel} />
            </ButtonRow>
        </Dialog>
    }
}
