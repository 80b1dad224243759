//! What the screens without a game have in common.

use yew::prelude::*;

use super::MenuLayout;
use crate::ui::context::{use_navigator, use_visit};
use crate::ui::hooks::{use_menu_input, use_primary_focus};

#[derive(PartialEq, Properties)]
pub struct PageLayoutProps {
    pub heading: AttrValue,
    #[prop_or_default]
    pub beside_heading: Html,
    pub children: Html,
}

/// A menu that fills the window, takes the input, and leads one screen back.
#[component]
pub fn PageLayout(props: &PageLayoutProps) -> Html {
    use_menu_input();
    use_primary_focus(());
    let navigator = use_navigator();
    let last_title = use_visit().last_title;
    let on_back = move |_| navigator.back(&last_title);
    html! {
        <main class="page-layout">
            <MenuLayout heading={&props.heading} {on_back} back_is_primary=true beside_heading={props.beside_heading.clone()}>
                { props.children.clone() }
            </MenuLayout>
        </main>
    }
}
