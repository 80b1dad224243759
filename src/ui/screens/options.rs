//! The options of a game's mode.

use yew::prelude::*;

use crate::route::Query;
use crate::ui::components::{ChoiceField, Choices, MenuLayout};
use crate::ui::context::use_text;
use crate::ui::games::Menu;

/// More rows than this do not fit a small screen.
const MOST_ROWS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct OptionsMenuProps {
    pub menu: Menu,
    pub on_choose: Callback<Query>,
    pub on_back: Callback<MouseEvent>,
    /// What follows the rows of choices.
    pub extras: Option<Html>,
    /// What stays in view below them.
    pub children: Html,
}

#[component]
pub fn OptionsMenu(
    OptionsMenuProps { menu, on_choose, on_back, extras, children }: &OptionsMenuProps,
) -> Html {
    let text = use_text();
    let mut modes = Choices::new(text.mode);
    for card in &menu.modes {
        modes.add(&card.name, card.options.clone(), card.is_chosen);
    }
    html! {
        <MenuLayout heading={text.options} {on_back}>
            <div class={classes!("fields", (menu.options.len() > MOST_ROWS || extras.is_some()).then_some("scrolls"))}>
                <ChoiceField<Query> choices={modes} {on_choose} />
                // A choice can add or remove other rows. Its own row keeps the focus by its key.
                for choices in &menu.options {
                    <ChoiceField<Query> key={choices.label} choices={choices.clone()} {on_choose} />
                }
                if let Some(extras) = extras {
                    { extras.clone() }
                }
            </div>
            { children.clone() }
        </MenuLayout>
    }
}
