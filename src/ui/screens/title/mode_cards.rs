//! A game's modes, each with how far the player has come in it.

use yew::prelude::*;

use crate::engine::Options;
use crate::progress::RecordKey;
use crate::round::Setup;
use crate::storage::Profile;
use crate::text::Text;
use crate::ui::components::ModeCard;
use crate::ui::context::{use_save_data, use_text};
use crate::ui::games::{GameView, MenuProps, ModeEntry};
use crate::ui::screens::title_setup::TitleSetup;
use crate::view::standing::best_line;

/// The game's modes. Each leads to the options that were last chosen in it.
pub fn offered_modes<G: GameView>(
    chosen: &G::Config,
    profile: &Profile,
    text: &Text,
) -> Vec<ModeEntry<G::Config>> {
    let mut modes = G::modes(chosen, text);
    for mode in &mut modes {
        mode.config = if mode.is_chosen {
            chosen.without_settings()
        } else {
            profile.last_options_of_mode::<G>(mode.config.clone())
        };
    }
    modes
}

#[component]
pub fn ModeCards<G: GameView>(props: &MenuProps<G::Config>) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let saved = save_data.index();
    let card = |ModeEntry { name, picture, config, is_chosen }: ModeEntry<G::Config>| {
        let played = TitleSetup::<G>::chosen(Setup::new(config.clone()), saved).setup.config;
        let best = save_data.progress().best(&RecordKey::latest::<G>(&played));
        let progress = G::describe(&played, saved, text).progress;
        html! {
            <ModeCard
                {name}
                {picture}
                progress={progress.unwrap_or_else(|| best_line(best, text))}
                best={best.map_or(0, |best| best.score)}
                {is_chosen}
                onclick={props.on_choose.reform(move |_| config.clone())}
            />
        }
    };

    html! {
        <div class="mode-cards" role="group" aria-label={text.mode} data-row="">
            { for offered_modes::<G>(&props.config, &saved.profile, text).into_iter().map(card) }
        </div>
    }
}
