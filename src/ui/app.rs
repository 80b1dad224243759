//! The root: follows the address bar and shows the screen that it names.

use yew::prelude::*;

use super::machine::Machine;
use super::notice::NoticeBar;
use super::shell::{Shell, use_shell_state};
use crate::games::breakout::Breakout;
use crate::games::pong::Pong;
use crate::games::snake::Snake;
use crate::route::{GameId, Route};

/// The whole of Tricade.
#[component]
pub fn App() -> Html {
    let (shell, state) = use_shell_state();
    let screen = match state.route.clone() {
        Route::Game(GameId::Snake, query) => html! { <Machine<Snake> {query} /> },
        Route::Game(GameId::Pong, query) => html! { <Machine<Pong> {query} /> },
        Route::Game(GameId::Breakout, query) => html! { <Machine<Breakout> {query} /> },
    };
    html! {
        <ContextProvider<Shell> context={shell}>
            { screen }
            <NoticeBar notice={state.notice.clone()} />
        </ContextProvider<Shell>>
    }
}
