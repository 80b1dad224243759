//! Buttons, and rows of them.

use yew::prelude::*;

use super::icon::{Icon, IconKind};

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    #[prop_or_default]
    pub label: AttrValue,
    /// The key that does the same, which is shown after the label.
    #[prop_or_default]
    pub shortcut: Option<&'static str>,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub class: Classes,
    /// Small print under the label.
    #[prop_or_default]
    pub detail: Option<AttrValue>,
    /// Shown in place of the label, which is still read out.
    #[prop_or_default]
    pub icon: Option<IconKind>,
    /// The screen's default: it has the focus first, and Space presses it.
    #[prop_or_default]
    pub primary: bool,
    /// Set on a button that is one of a row of choices.
    #[prop_or_default]
    pub chosen: Option<bool>,
    /// It stands for what is on show. The arrows enter its row on it, and choose nothing there.
    #[prop_or_default]
    pub is_current: bool,
    /// Set on a button that is a switch.
    #[prop_or_default]
    pub is_on: Option<bool>,
    /// It stays in place after a press, and the second half of a double one must not press it again.
    #[prop_or_default]
    pub acts_once: bool,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub node_ref: NodeRef,
    /// What comes before the label, such as a picture.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let hidden_label = props.icon.map(|_| props.label.clone());
    html! {
        <button
            ref={&props.node_ref}
            type="button"
            class={props.class.clone()}
            onclick={&props.onclick}
            disabled={props.disabled}
            aria-label={hidden_label.clone()}
            title={hidden_label}
            aria-pressed={props.chosen.map(|chosen| chosen.to_string())}
            aria-current={props.is_current.then_some("true")}
            role={props.is_on.map(|_| "switch")}
            aria-checked={props.is_on.map(|is_on| is_on.to_string())}
            data-primary={props.primary.then_some("")}
            data-once={props.acts_once.then_some("")}
        >
            { props.children.clone() }
            if let Some(kind) = props.icon {
                <Icon {kind} />
            } else {
                { &props.label }
            }
            if let Some(name) = props.shortcut {
                { " " }<KeyCap {name} />
            }
            if let Some(detail) = &props.detail {
                <small>{ detail }</small>
            }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeyCapProps {
    pub name: &'static str,
}

/// The brackets are for a screen reader, and the style sheet hides them.
#[component]
pub fn KeyCap(props: &KeyCapProps) -> Html {
    html! { <kbd><i>{ "[" }</i>{ props.name }<i>{ "]" }</i></kbd> }
}

#[derive(PartialEq, Properties)]
pub struct ButtonRowProps {
    #[prop_or("button-row")]
    pub class: &'static str,
    pub children: Html,
}

/// Buttons side by side. Up and down move between rows, and left and right along one.
#[component]
pub fn ButtonRow(props: &ButtonRowProps) -> Html {
    html! { <div class={props.class} data-row="">{ props.children.clone() }</div> }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::ui::testing::Mounted;

    #[wasm_bindgen_test]
    async fn a_shortcut_is_drawn_as_a_cap() {
        let page =
            Mounted::new(html! { <Button label="Yes" shortcut="Y" onclick={Callback::noop()} /> })
                .await;
        assert_eq!([page.text("button"), page.text("kbd")], ["Yes [Y]", "[Y]"]);
    }

    #[wasm_bindgen_test]
    async fn brackets_in_a_name_stay_text() {
        let label = String::from("←[ or [my set]");
        let page = Mounted::new(html! { <Button {label} onclick={Callback::noop()} /> }).await;
        assert_eq!((page.text("button").as_str(), page.count("kbd")), ("←[ or [my set]", 0));
    }

    #[wasm_bindgen_test]
    async fn an_icon_keeps_its_label_for_a_screen_reader() {
        let button =
            html! { <Button label="Pause" icon={IconKind::Pause} onclick={Callback::noop()} /> };
        let page = Mounted::new(button).await;
        assert_eq!(page.count("button[aria-label=Pause] > svg"), 1);
        assert_eq!(page.text("button"), "");
    }
}
