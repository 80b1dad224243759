//! A game's title, with its options one step away.

mod backdrop;
mod footer;
mod menu;
mod mode_cards;
mod options;
mod start_buttons;

use yew::prelude::*;

use self::backdrop::Backdrop;
use self::menu::TitleMenu;
use self::mode_cards::offered_modes;
use self::options::OptionsMenu;
use super::title_setup::TitleSetup;
use crate::engine::Options;
use crate::platform::clock;
use crate::round::Setup;
use crate::route::{Named, Route};
use crate::ui::components::{Info, place_class};
use crate::ui::context::{use_display_prefs, use_navigator, use_notifier, use_save_data, use_text};
use crate::ui::games::{GameView, PlaceRule};
use crate::ui::hooks::{use_panel, use_primary_focus};

#[derive(PartialEq, Properties)]
pub struct TitleScreenProps<G: GameView> {
    pub setup: Setup<G>,
    /// A daily or a made level that this screen has been on, which keeps a card.
    pub occasion: Option<G::Config>,
    /// The player has chosen other options.
    pub on_setup: Callback<Setup<G>>,
}

#[component]
pub fn TitleScreen<G: GameView>(
    TitleScreenProps { setup, occasion, on_setup }: &TitleScreenProps<G>,
) -> Html {
    let on_choose = use_on_choose(setup.clone(), on_setup.clone());
    let text = use_text();
    let occasion = Some(&setup.config)
        .filter(|config| config.mode_info().is_for_one_occasion)
        .or(occasion.as_ref());
    let modes = offered_modes::<G>(&setup.config, occasion, use_save_data().index(), text);

    let (options, show_options) = use_panel::<()>();
    use_primary_focus(options);
    let place_rule = PlaceRule::of::<G>(&setup.config, None, setup.daily(clock::today()));
    let place = place_rule.place(use_display_prefs().place);

    html! {
        <main class={classes!("title-screen", place_class(place))} data-game={G::ID.name()} data-phase="title">
            <Info>
                <Backdrop<G> {place} />
                if options.is_some() {
                    <OptionsMenu<G> setup={setup.clone()} {place_rule} {on_choose} on_back={show_options.reform(|()| None)} />
                } else {
                    <TitleMenu<G> setup={setup.clone()} {modes} {on_choose} on_options={show_options.reform(|_| Some(()))} />
                }
            </Info>
        </main>
    }
}

/// Gives the title other options, and keeps the rest of its link.
#[hook]
fn use_on_choose<G: GameView>(
    setup: Setup<G>,
    on_setup: Callback<Setup<G>>,
) -> Callback<G::Config> {
    let save_data = use_save_data();
    let navigator = use_navigator();
    let notifier = use_notifier();
    Callback::from(move |config| {
        let chosen = setup.with_chosen_config(config, clock::today());
        notifier.dismiss();
        navigator.set_title_address(Route::Game(G::ID, chosen.link()));
        let title = TitleSetup::chosen(chosen, save_data.index());
        title.report_or_remember(&notifier, &save_data);
        on_setup.emit(title.setup);
    })
}
