//! The title itself: the games, the way in, and the modes.

use strum::VariantArray;
use yew::prelude::*;

use super::footer::Footer;
use super::mode_cards::ModeCards;
use super::start_buttons::{OtherRound, StartButton};
use crate::round::Setup;
use crate::route::{GameId, Query, Route};
use crate::text::{Text, fill};
use crate::ui::components::{ButtonRow, Choices, Wordmark, named};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::games::{GameView, ModeEntry};
use crate::ui::hooks::use_today;
use crate::view::labels::game_name;

#[derive(PartialEq, Properties)]
pub struct TitleMenuProps<G: GameView> {
    pub setup: Setup<G>,
    pub modes: Vec<ModeEntry<G::Config>>,
    pub on_choose: Callback<G::Config>,
    pub on_options: Callback<MouseEvent>,
}

#[component]
pub fn TitleMenu<G: GameView>(
    TitleMenuProps { setup, modes, on_choose, on_options }: &TitleMenuProps<G>,
) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let navigator = use_navigator();
    let description = G::describe(&setup.config, save_data.index(), text);
    let today = use_today();
    let daily = if setup.autopilot { None } else { setup.daily(today) };
    let is_practice = daily.is_some_and(|daily| daily.day != today);
    let hint = if is_practice { text.daily_practice.into() } else { description.hint };
    let tags = [description.tags, link_tags(setup, daily.is_some() && !is_practice, text)].concat();
    let unfinished = save_data.index().unfinished_with(setup).cloned();

    html! {
        <section class="title-menu">
            // The tabs share the row of the start button, so that left and right change the game.
            <ButtonRow class="launch">
                <p class="brand">{ "Tricade" }</p>
                <Choices<GameId>
                    class="tabs"
                    label={text.game}
                    choices={named(GameId::VARIANTS.to_vec(), |game| game_name(game, text))}
                    chosen={G::ID}
                    on_choose={move |game| navigator.push(&Route::Game(game, Query::default()))}
                />
                <Wordmark game={G::ID} />
                <StartButton unfinished={unfinished.clone()} />
            </ButtonRow>
            <OtherRound game={G::ID} offered={unfinished} />
            <p class="hint"><span>{ hint }</span><b>{ tags.join(" · ") }</b></p>
            <ModeCards<G> modes={modes.clone()} chosen={setup.config.clone()} {on_choose} />
            <G::TitleRows config={setup.config.clone()} {on_choose} />
            <Footer {on_options} />
        </section>
    }
}

/// The link's seed and autopilot, in words.
fn link_tags<G: GameView>(setup: &Setup<G>, is_todays_challenge: bool, text: &Text) -> Vec<String> {
    let mut tags = Vec::new();
    if is_todays_challenge {
        tags.push(text.daily_challenge.into());
    } else if let Some(seed) = setup.seed {
        tags.push(fill(text.seed, &[("seed", &seed)]));
    }
    if setup.autopilot {
        tags.push(text.autopilot.into());
    }
    tags
}
