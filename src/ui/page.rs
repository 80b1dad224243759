//! The screens that have no game on them.

use yew::prelude::*;

use super::button::Button;
use super::daily::Daily;
use super::hooks::use_menu_controls;
use super::sheet::sheet;
use super::shell::use_shell;
use super::{breakout, records, settings};
use crate::route::{self, Route};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: route::Page,
    pub back: Route,
}

#[component]
pub fn Page(Props { page, back }: &Props) -> Html {
    let shell = use_shell();
    let text = shell.text();
    use_menu_controls();
    let (heading, body) = match page {
        route::Page::Daily => (text.daily_challenge, html! { <Daily /> }),
        route::Page::Records => (text.records, records::view(&shell)),
        route::Page::Settings => (text.settings, settings::view(&shell)),
        route::Page::Legend => (text.legend, breakout::legend(text)),
    };
    let back = Button::new(text.back, shell.link_to(back.clone())).primary();
    html! { <main class="page">{ sheet(heading, back, body) }</main> }
}
