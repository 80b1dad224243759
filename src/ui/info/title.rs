//! A game's title screen, with its options one step away.

use strum::VariantArray;
use yew::prelude::*;

use crate::platform::clock;
use crate::platform::entropy::fresh_seed;
use crate::round::{Challenge, Command};
use crate::route::{GameId, Page, Query, Route};
use crate::text::fill;
use crate::ui::button::{Button, button_row};
use crate::ui::cartridge::Menu;
use crate::ui::choices::Choices;
use crate::ui::games;
use crate::ui::hooks::use_primary_focus;
use crate::ui::sheet::{paragraph, sheet};
use crate::ui::shell::use_shell;
use crate::ui::wordmark::wordmark;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameId,
    pub menu: Menu,
    pub panels: Option<[Html; 2]>,
    pub choose: Callback<Query>,
    /// Continues the game's unfinished round.
    pub resume: Callback<MouseEvent>,
    /// What the link holds besides the game's options.
    pub extras: Query,
    pub send: Callback<Command>,
}

#[component]
pub fn Title(props: &Props) -> Html {
    let &Props { game, ref menu, ref panels, ref choose, ref resume, ref extras, ref send } = props;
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
                { menu.modes.field(choose) }
                // A list of its own, so that the row above keeps the focus when their number changes.
                { menu.options.iter().map(|row| row.field(choose)).collect::<Html>() }
                { options_panel }
                { button_row("buttons", vec![start]) }
            </>
        };
        return sheet(text.options, Button::new(text.back, show_options(false)), body);
    }

    let tabs =
        Choices::new(text.game, GameId::VARIANTS, game, |game| (games::name(game, text), game));
    let open_game = shell.callback(|shell, game| shell.go(&Route::Game(game, Query::default())));
    let mut tags = menu.tags.clone();
    let daily_seed = Challenge::of(game, clock::today()).seed.to_string();
    tags.extend(extras.get("seed").map(|seed| {
        if seed == daily_seed {
            text.daily_challenge.into()
        } else {
            fill(text.seed, &[("seed", &seed)])
        }
    }));
    tags.extend(extras.get("autopilot").map(|_| text.autopilot.into()));
    let mut links = Vec::new();
    links.extend(
        (!menu.options.is_empty() || panels.is_some())
            .then(|| Button::new(text.options, show_options(true))),
    );
    links.push(Button::new(text.watch, send.reform(|_| Command::Watch(fresh_seed()))));
    let pages =
        [(text.daily, Page::Daily), (text.records, Page::Records), (text.settings, Page::Settings)];
    links.extend(pages.map(|(label, page)| Button::new(label, shell.link_to(Route::Page(page)))));
    let unfinished = shell.with_vault(|data| data.has_unfinished(game));
    html! {
            <section class="title">
                { wordmark(game, games::name(game, text)) }
                if unfinished {
                    { button_row("continue", vec![Button::new(text.continue_round, resume.clone())]) }
                }
    <div class="launch" data-row="">{ start }{ tabs.view("tabs", &open_game) }</div>
                <div data-row="">{ menu.modes.view("modes", choose) }</div>
                { paragraph("hint", menu.hint) }
                { paragraph("quiet", &tags.join(" · ")) }
                { front_panel }
                { button_row("links", links) }
            </section>
        }
}
