//! The ways from a title to the other screens.

use yew::prelude::*;

use crate::platform::clock;
use crate::round::{Action, Challenge};
use crate::route::{EditorGame, GameId, Page, Route};
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::{use_dispatcher, use_navigator, use_save_data, use_text};

#[derive(PartialEq, Properties)]
pub struct FooterProps {
    pub game: GameId,
    pub on_options: Callback<MouseEvent>,
}

#[component]
pub fn Footer(&FooterProps { game, ref on_options }: &FooterProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let navigator = use_navigator();
    let dispatcher = use_dispatcher();
    let pages =
        [(text.daily, Page::Daily), (text.records, Page::Records), (text.settings, Page::Settings)];
    let challenge = match save_data.streak() {
        0 => text.todays_challenge.into(),
        days => format!("{} · {}", text.todays_challenge, fill(text.streak, &[("days", &days)])),
    };
    let on_challenge = {
        let navigator = navigator.clone();
        move |_| {
            navigator.play(game, save_data.profile().link_to(Challenge::of(game, clock::today())))
        }
    };

    html! {
        <ButtonRow class="links footer">
            <Button label={text.options} onclick={on_options} />
            <Button label={text.watch} onclick={dispatcher.on_start(Action::Watch)} />
            if let Some(game) = EditorGame::of(game) {
                <Button label={text.editor} onclick={navigator.link_to(Route::Edit(game, None))} />
            }
            for (label, page) in pages {
                <Button {label} onclick={navigator.link_to(Route::Page(page))} />
            }
            <Button class="today" label={challenge} onclick={on_challenge} />
        </ButtonRow>
    }
}
