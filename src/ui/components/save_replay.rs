//! The button that saves a round as a file, for one that is too long for a link.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use super::Button;
use crate::platform::files;
use crate::route::{GameId, Named};
use crate::ui::context::use_text;
use crate::ui::hooks::EXTENSION;
use crate::view::links::SharedRound;

#[derive(PartialEq, Properties)]
pub struct SaveReplayButtonProps {
    pub game: GameId,
    pub shared: ByAddress<Rc<SharedRound>>,
}

#[component]
pub fn SaveReplayButton(SaveReplayButtonProps { game, shared }: &SaveReplayButtonProps) -> Html {
    let text = use_text();
    let (name, shared) = (format!("{}{EXTENSION}", game.name()), shared.clone());
    html! { <Button label={text.save_file} onclick={move |_| files::download(&name, &shared.code)} /> }
}
