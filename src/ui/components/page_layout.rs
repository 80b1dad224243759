//! What the screens without a game have in common.

use yew::prelude::*;

use super::MenuLayout;
use crate::route::{Page, Route};
use crate::ui::context::{use_navigator, use_visit};
use crate::ui::hooks::{use_menu_input, use_primary_focus};

#[derive(PartialEq, Properties)]
pub struct PageLayoutProps {
    pub heading: AttrValue,
    #[prop_or_default]
    pub beside_heading: Html,
    /// The screen has a default button of its own, and Back is not that.
    #[prop_or_default]
    pub has_primary: bool,
    /// Where Back leads if the screen was opened by a link, in place of the last title.
    #[prop_or_default]
    pub parent: Option<Page>,
    pub children: Html,
}

/// A menu that fills the window, takes the input, and leads one screen back.
#[component]
pub fn PageLayout(props: &PageLayoutProps) -> Html {
    use_menu_input();
    use_primary_focus(());
    let navigator = use_navigator();
    let last_title = use_visit().last_title;
    let parent = props.parent.map_or(last_title, Route::Page);
    let on_back = move |_| navigator.back(&parent);
    html! {
        <main class="page-layout">
            <MenuLayout heading={&props.heading} {on_back} back_is_primary={!props.has_primary} beside_heading={props.beside_heading.clone()}>
                { props.children.clone() }
            </MenuLayout>
        </main>
    }
}
