//! A game's title screen, with its options one step away.

use strum::VariantArray;
use yew::prelude::*;

use crate::platform::entropy::fresh_seed;
use crate::round::Command;
use crate::route::{GameId, Query, Route};
use crate::text::fill;
use crate::ui::button::{Button, button_row};
use crate::ui::cartridge::{Menu, game_name};
use crate::ui::choices::Choices;
use crate::ui::hooks::use_primary_focus;
use crate::ui::page::sheet;
use crate::ui::shell::use_shell;
use crate::ui::wordmark::wordmark;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameId,
    pub menu: Menu,
    pub panels: Option<[Html; 2]>,
    pub choose: Callback<Query>,
    /// What the link holds besides the game's options.
    pub extras: Query,
    pub send: Callback<Command>,
}

#[component]
pub fn Title(props: &Props) -> Html {
    let &Props { game, ref menu, ref panels, ref choose, ref extras, ref send } = props;
    let [front_panel, options_panel] = panels.clone().unwrap_or_default();
    let shell = use_shell();
    let text = shell.text();
    let options_open = use_state(|| false);
    use_primary_focus(*options_open);

    let show_options = |open| {
        let setter = options_open.setter();
        Callback::from(move |_| setter.set(open))
    };

    let start = Button::new(
        if shell.viewer().touch { text.tap_to_start } else { text.press_to_start },
        send.reform(|_| Command::Start(fresh_seed())),
    )
    .class("start")
    .primary();

    if *options_open {
        let body = html! {
            <>
                { for [&menu.modes].into_iter().chain(&menu.options).map(|row| row.field(choose)) }
                { options_panel }
                { button_row("buttons", vec![start]) }
            </>
        };
        return sheet(text.options, Button::new(text.back, show_options(false)), body);
    }

    let tabs =
        Choices::new(text.game, GameId::VARIANTS, game, |game| (game_name(game, text), game));
    let open_game = shell.callback(|shell, game| shell.go(&Route::Game(game, Query::default())));
    let mut tags = menu.tags.clone();
    tags.extend(extras.get("seed").map(|seed| fill(text.seed, &[&seed])));
    tags.extend(extras.get("autopilot").map(|_| text.autopilot.into()));
    let mut links = Vec::new();
    links.extend(
        (!menu.options.is_empty() || panels.is_some())
            .then(|| Button::new(text.options, show_options(true))),
    );
    links.push(Button::new(text.watch, send.reform(|_| Command::Watch(fresh_seed()))));
    links.push(Button::new(text.settings, shell.link_to(Route::Settings)));
    html! {
        <section class="title">
            { wordmark(game, game_name(game, text)) }
            <div class="launch" data-row="">{ start }{ tabs.view("tabs", &open_game) }</div>
            <div data-row="">{ menu.modes.view("modes", choose) }</div>
            <p class="hint">{ menu.hint }</p>
            <p class="quiet">{ tags.join(" · ") }</p>
            { front_panel }
            { button_row("links", links) }
        </section>
    }
}
