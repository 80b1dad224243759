//! A panel over the whole screen, which takes all input until it is closed. The browser's Back closes it too.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Button, IconKind};
use crate::platform::{focus, location};
use crate::ui::context::{use_back, use_navigator, use_text};
use crate::ui::hooks::use_listener;

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub heading: AttrValue,
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// It is rendered into the body, so that it takes no style from the button that opened it.
#[component]
pub fn Modal(ModalProps { heading, on_close, class, children }: &ModalProps) -> Html {
    let text = use_text();
    let dialog = use_node_ref();
    use_back(on_close.clone());
    use_listener(location::on_change, {
        let on_close = on_close.clone();
        move |()| on_close.emit(())
    });
    let navigator = use_navigator();
    use_effect_with(dialog.clone(), move |dialog| {
        navigator.set_modal_open(true);
        let opener = focus::remember();
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.show_modal().ok();
            focus::focus_primary();
        }
        move || {
            navigator.set_modal_open(false);
            // A dialog that is removed, and not closed, does not give the focus back by itself.
            focus::focus_after_render(opener);
        }
    });
    let panel = html! {
        <dialog ref={dialog} class={classes!("modal", class.clone())} aria-label={heading} oncancel={on_close.reform(|_| ())}>
            <header data-row="">
                <h2>{ heading }</h2>
                <Button label={text.close} icon={IconKind::Close} onclick={on_close.reform(|_| ())} />
            </header>
            { children.clone() }
        </dialog>
    };
    create_portal(panel, gloo_utils::body().into())
}
