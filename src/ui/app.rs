//! The root: follows the address bar and shows the screen that it names.

use yew::prelude::*;

use super::games;
use super::hooks::use_prompt_effect;
use super::page::Page;

use super::open_file;

use super::screen::Screen;

use super::shell::{Shell, use_shell_state};
use super::staged::Staged;
use crate::platform::{audio, device, files, offline};

/// The whole of Tricade.
#[component]
pub fn App() -> Html {
    html! { <Staged><Arcade /></Staged> }
}

#[component]
fn Arcade() -> Html {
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
        files::on_drop(move |file| open_file::open_dropped(&owner, &file))
    });

    let back = state.last_game.clone();
    let screen = match state.screen.clone() {
        Screen::Game(game, entry) => games::machine(game, entry, state.is_first),
        Screen::Page(page) => html! { <Page {page} {back} /> },
    };
    // Always a node: Yew matches siblings from the end, so one that came and went would remount the game.
    let notice = state.notice.as_ref().map(|notice| notice.view(&shell)).unwrap_or_default();
    html! {
        <ContextProvider<Shell> context={shell}>
            <Staged>{ screen }</Staged>
            { notice }
        </ContextProvider<Shell>>
    }
}
