//! The layout of a menu of labelled rows.

use yew::prelude::*;

use super::BackButton;

#[derive(PartialEq, Properties)]
pub struct MenuLayoutProps {
    pub heading: AttrValue,
    pub on_back: Callback<()>,
    /// Makes Back the default button, in a menu that has no other.
    #[prop_or_default]
    pub back_is_primary: bool,
    /// At the far end of the heading's row.
    #[prop_or_default]
    pub beside_heading: Html,
    pub children: Html,
}

/// A heading with the way back, over rows of controls.
#[component]
pub fn MenuLayout(props: &MenuLayoutProps) -> Html {
    html! {
        <section class="menu-layout">
            <header data-row="">
                <BackButton on_back={&props.on_back} primary={props.back_is_primary} />
                <h1>{ &props.heading }</h1>
                { props.beside_heading.clone() }
            </header>
            { props.children.clone() }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    /// Hidden from screen readers, so the control must carry the same label.
    pub label: &'static str,
    pub children: Html,
}

/// One row of a menu: a label and a control.
#[component]
pub fn Field(props: &FieldProps) -> Html {
    html! {
        <div class="field" data-row="">
            <span aria-hidden="true">{ props.label }</span>
            { props.children.clone() }
        </div>
    }
}
