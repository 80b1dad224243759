//! The button that sends the player's results in a cup.

use std::rc::Rc;

use yew::prelude::*;

use super::{LinkField, NamedButton};
use crate::cup::{Entry, ResultLink, Table};
use crate::engine::PlayerName;
use crate::platform::location;
use crate::text::fill;
use crate::ui::context::use_text;
use crate::ui::hooks::{Message, use_share};
use crate::view::labels::given_name;

#[derive(PartialEq, Properties)]
pub struct SendResultsProps {
    pub table: Rc<Table>,
    #[prop_or_default]
    pub primary: bool,
}

/// It shows nothing until a board has been played.
#[component]
pub fn SendResults(&SendResultsProps { ref table, primary }: &SendResultsProps) -> Html {
    let text = use_text();
    let share = use_share();
    let sent = table.clone();
    let on_send = share.send.reform(move |name| {
        let link = result_link(&sent, name).unwrap_or_default();
        let caption =
            fill(text.result_caption, &[("name", &given_name(&sent.cup.name.to_string(), text))]);
        Message::new(caption, link, text)
    });
    html! {
        if table.own().is_some() {
            <NamedButton label={text.send_results} {primary} {on_send} />
            <LinkField link={share.uncopied} />
        }
    }
}

/// `None` until a board has been played.
pub fn result_link(table: &Table, name: PlayerName) -> Option<String> {
    let entry = Entry { name, ..table.own()?.clone() };
    Some(location::link(&ResultLink::new(&table.cup, entry).route()))
}
