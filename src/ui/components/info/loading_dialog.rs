//! The progress of a long replay that is being loaded.

use yew::prelude::*;

use super::dialog::Dialog;
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct LoadingDialogProps {
    pub thousandths: u32,
}

#[component]
pub fn LoadingDialog(props: &LoadingDialogProps) -> Html {
    let text = use_text();
    html! {
        <Dialog heading={text.loading}>
            <progress max="1000" value={props.thousandths.to_string()} aria-label={text.loading} />
        </Dialog>
    }
}
