//! A game's title, with its options one step away.

use strum::VariantArray;
use yew::prelude::*;

use super::launch::TitleLink;
use super::options::OptionsMenu;
use crate::platform::clock;
use crate::round::{Action, Challenge, Setup};
use crate::route::{GameId, Page, Query, Route};
use crate::text::{Text, fill};
use crate::ui::components::{Button, ButtonRow, ChoiceButtons, Choices, Wordmark};
use crate::ui::context::{use_display_prefs, use_navigator, use_notifier, use_save_data, use_text};
use crate::ui::games::GameView;
use crate::ui::hooks::{round_start, use_primary_focus};
use crate::ui::labels::game_name;

#[derive(PartialEq, Properties)]
pub struct TitleProps<G: GameView> {
    pub setup: Setup<G>,
    /// The player has chosen other options.
    pub on_setup: Callback<Setup<G>>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Title<G: GameView>(TitleProps { setup, on_setup, on_action }: &TitleProps<G>) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let navigator = use_navigator();
    let on_choose = use_on_choose(setup, on_setup.clone());

    let shows_options = use_state(|| false);
    use_primary_focus(*shows_options);
    let show_options = |shown: bool| {
        let setter = shows_options.setter();
        Callback::from(move |_| setter.set(shown))
    };

    let menu = G::menu(&setup.config, text);
    let options_extras = G::options_extras(&setup.config, &on_choose);
    let start_button = html! {
        <Button
            class="start"
            label={if prefs.is_touch { text.tap_to_start } else { text.press_to_start }}
            primary=true
            onclick={on_action.reform(|_| Action::Start(round_start()))}
        />
    };
    if *shows_options {
        return html! {
            <OptionsMenu {menu} {on_choose} on_back={show_options(false)}>
                { options_extras }
                <ButtonRow>{ start_button }</ButtonRow>
            </OptionsMenu>
        };
    }

    let tags = [menu.tags, link_tags(setup, text)].concat();
    html! {
        <section class="title">
            <Wordmark game={G::ID} />
            <ContinueButton game={G::ID} />
            <ButtonRow class="launch">{ start_button }<GameTabs chosen={G::ID} /></ButtonRow>
            <div data-row="">
                <ChoiceButtons<Query> class="modes" choices={menu.modes} on_choose={&on_choose} />
            </div>
            <p class="hint">{ menu.hint }</p>
            <p class="quiet">{ tags.join(" · ") }</p>
            { G::title_extras(&setup.config, &on_choose) }
            <ButtonRow class="links">
                if !menu.options.is_empty() || options_extras.is_some() {
                    <Button label={text.options} onclick={show_options(true)} />
                }
                <Button
                    label={text.watch}
                    onclick={on_action.reform(|_| Action::Watch(round_start()))}
                />
                <Button label={text.daily} onclick={navigator.link_to(Route::Page(Page::Daily))} />
                <Button
                    label={text.records}
                    onclick={navigator.link_to(Route::Page(Page::Records))}
                />
                <Button
                    label={text.settings}
                    onclick={navigator.link_to(Route::Page(Page::Settings))}
                />
            </ButtonRow>
        </section>
    }
}

/// Gives the title other options, and keeps the rest of its link.
#[hook]
fn use_on_choose<G: GameView>(setup: &Setup<G>, on_setup: Callback<Setup<G>>) -> Callback<Query> {
    let text = use_text();
    let save_data = use_save_data();
    let navigator = use_navigator();
    let notifier = use_notifier();
    let extras = setup.extras();
    Callback::from(move |options: Query| {
        let link = options.and(&extras);
        let title = TitleLink::<G>::read(&link, save_data.index(), text);
        navigator.set_title_address(Route::Game(G::ID, link));
        title.report_and_remember(&notifier, &save_data);
        on_setup.emit(title.setup);
    })
}

/// The link's seed and autopilot, in words.
fn link_tags<G: GameView>(setup: &Setup<G>, text: &Text) -> Vec<String> {
    let mut tags = Vec::new();
    match setup.seed {
        Some(seed) if seed == Challenge::of(G::ID, clock::today()).seed => {
            tags.push(text.daily_challenge.into())
        }
        Some(seed) => tags.push(fill(text.seed, &[("seed", &seed)])),
        None => {}
    }
    if setup.autopilot {
        tags.push(text.autopilot.into());
    }
    tags
}

#[derive(PartialEq, Properties)]
struct GameTabsProps {
    chosen: GameId,
}

#[component]
fn GameTabs(props: &GameTabsProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let mut choices = Choices::new(text.game);
    for &game in GameId::VARIANTS {
        choices.add(game_name(game, text), game, game == props.chosen);
    }
    let on_choose = move |game| navigator.push(&Route::Game(game, Query::default()));
    html! { <ChoiceButtons<GameId> class="tabs" {choices} {on_choose} /> }
}

#[derive(PartialEq, Properties)]
struct ContinueButtonProps {
    game: GameId,
}

/// Shows only while the game has an unfinished round.
#[component]
fn ContinueButton(&ContinueButtonProps { game }: &ContinueButtonProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let has_round = save_data.index().unfinished.contains(&game);
    let onclick = move |_| {
        if let Some(round) = save_data.read(|data| data.unfinished(game)) {
            navigator.resume(round);
        }
    };
    html! {
        if has_round {
            <ButtonRow class="continue"><Button label={text.continue_round} {onclick} /></ButtonRow>
        }
    }
}
