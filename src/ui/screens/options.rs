//! The options of a game's mode.

use yew::prelude::*;

use crate::route::Query;
use crate::ui::components::{ChoiceField, MenuLayout};
use crate::ui::context::use_text;
use crate::ui::games::Menu;

#[derive(PartialEq, Properties)]
pub struct OptionsMenuProps {
    pub menu: Menu,
    pub on_choose: Callback<Query>,
    pub on_choose_mode: Callback<Query>,
    pub on_back: Callback<MouseEvent>,
    /// What follows the rows of choices.
    pub children: Html,
}

#[component]
pub fn OptionsMenu(
    OptionsMenuProps { menu, on_choose, on_choose_mode, on_back, children }: &OptionsMenuProps,
) -> Html {
    let text = use_text();
    html! {
        <MenuLayout heading={text.options} {on_back}>
            <ChoiceField<Query> choices={menu.modes.clone()} on_choose={on_choose_mode} />
            for choices in menu.options.iter().cloned() {
                <ChoiceField<Query> {choices} {on_choose} />
            }
            { children.clone() }
        </MenuLayout>
    }
}
