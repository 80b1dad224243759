//! A game's modes, each with how far the player has come in it.

use yew::prelude::*;

use crate::engine::Options;
use crate::progress::RecordKey;
use crate::round::Setup;
use crate::storage::{SaveIndex, SavedOptions};
use crate::text::Text;
use crate::ui::components::ModeCard;
use crate::ui::context::{use_save_data, use_text};
use crate::ui::games::{GameView, ModeEntry};
use crate::ui::screens::title_setup::TitleSetup;
use crate::view::standing::best_line;

/// The game's modes. Each leads to the options that were last chosen in it.
pub fn offered_modes<G: GameView>(
    chosen: &G::Config,
    occasion: Option<&G::Config>,
    saved: &SaveIndex,
    text: &Text,
) -> Vec<ModeEntry<G::Config>> {
    let mut modes = G::modes(occasion, text);
    for ModeEntry { config, .. } in &mut modes {
        let is_on_its_card = |other: &&G::Config| other.mode_info().card == config.mode_info().card;
        if let Some(on_show) = [chosen].into_iter().chain(occasion).find(is_on_its_card) {
            *config = on_show.without_settings().following(chosen);
        } else {
            *config = saved.profile.last_options_of_mode::<G>(config.clone(), chosen);
            config.go_on(saved);
        }
    }
    modes
}

#[derive(PartialEq, Properties)]
pub struct ModeCardsProps<Config: PartialEq> {
    pub modes: Vec<ModeEntry<Config>>,
    pub chosen: Config,
    pub on_choose: Callback<Config>,
}

#[component]
pub fn ModeCards<G: GameView>(props: &ModeCardsProps<G::Config>) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let saved = save_data.index();
    let card = |ModeEntry { name, picture, config }: ModeEntry<G::Config>| {
        let is_chosen = config == props.chosen.without_settings();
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
            { for props.modes.iter().cloned().map(card) }
        </div>
    }
}
