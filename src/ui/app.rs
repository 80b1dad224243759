//! The root: follows the address bar and shows the screen that it names.

use yew::prelude::*;

use super::breakout::{LEVEL_FILE, LegendPage};
use super::hooks::use_prompt_effect;
use super::machine::Machine;
use super::notice::NoticeBar;
use super::settings::SettingsPage;
use super::shell::{Shell, use_shell_state};
use crate::games::breakout::Breakout;
use crate::games::pong::Pong;
use crate::games::snake::Snake;
use crate::platform::{audio, device, files, offline};
use crate::route::{GameId, Route};

/// The whole of Tricade.
#[component]
pub fn App() -> Html {
    let (shell, state) = use_shell_state();
    let look = (shell.text().language_tag, shell.profile().settings.high_contrast);
    use_prompt_effect(look, |&(language, high_contrast)| {
        device::set_root_attribute("lang", language);
        device::set_root_attribute("data-theme", if high_contrast { "contrast" } else { "neon" });
    });
    use_prompt_effect((), |()| {
        offline::keep_site();
        audio::wake_on_gestures()
    });

    let owner = shell.clone();
    use_prompt_effect(shell.viewer(), |_| {
        files::on_drop(move |file| LEVEL_FILE.open(&owner, &file))
    });

    let screen = match state.route.clone() {
        Route::Legend => html! { <LegendPage back={state.last_game.clone()} /> },
        Route::Settings => html! { <SettingsPage back={state.last_game.clone()} /> },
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
