//! A game's title, with its options one step away.

use strum::VariantArray;
use yew::prelude::*;

use super::launch::{TitleLink, unfinished_with};
use super::options::OptionsMenu;
use super::start_buttons::{OtherRounds, StartButtons};
use crate::engine::{Direction, Options};
use crate::platform::clock;
use crate::round::{Action, Challenge, Setup};
use crate::route::{GameId, Page, Query, Route};
use crate::text::{Text, fill};
use crate::ui::components::{Button, ButtonRow, ChoiceButtons, Choices, Wordmark};
use crate::ui::context::{use_navigator, use_notifier, use_save_data, use_text};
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
    let text = use_text();
    let save_data = use_save_data();
    let navigator = use_navigator();
    let on_choose = use_on_choose(setup, on_setup.clone());

    let on_choose_mode = {
        let profile = save_data.index().profile.clone();
        let chosen = setup.config.query();
        on_choose.reform(move |options: Query| {
            let is_another_mode = options.get("mode") != chosen.get("mode");
            let last = profile.last_options_of_mode(G::ID, &options);
            last.filter(|_| is_another_mode).unwrap_or(options)
        })
    };

    let shows_options = use_state(|| false);
    use_primary_focus(*shows_options);
    let show_options = |shown: bool| {
        let setter = shows_options.setter();
        let navigator = navigator.clone();
        Callback::from(move |_| {
            navigator.set_options_open(shown);
            setter.set(shown);
        })
    };

    let menu = G::menu(&setup.config, text);
    let options_extras = G::options_extras(&setup.config, &on_choose);
    let unfinished = unfinished_with(setup, save_data.index()).cloned();
    let start_buttons = html! { <StartButtons unfinished={unfinished.clone()} {on_action} /> };
    if *shows_options {
        return html! {
            <OptionsMenu {menu} {on_choose} {on_choose_mode} on_back={show_options(false)}>
                { options_extras }
                <ButtonRow>{ start_buttons }</ButtonRow>
            </OptionsMenu>
        };
    }

    let key = |direction| save_data.settings().keymap.label(direction);
    let hint =
        fill(menu.hint, &[("left", &key(Direction::Left)), ("right", &key(Direction::Right))]);
    let tags = [menu.tags, link_tags(setup, text)].concat();
    html! {
        <section class="title">
            <Wordmark game={G::ID} />
            <OtherRounds game={G::ID} offered={unfinished} />
            <ButtonRow class="launch"><div class="buttons">{ start_buttons }</div><GameTabs chosen={G::ID} /></ButtonRow>
            <div data-row="">
                <ChoiceButtons<Query> class="modes" choices={menu.modes} on_choose={on_choose_mode} />
            </div>
            <p class="hint">{ hint }</p>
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
        notifier.dismiss();
        navigator.set_title_address(Route::Game(G::ID, link));
        title.report_and_remember(&notifier, &save_data);
        on_setup.emit(title.setup);
    })
}

/// The link's seed and autopilot, in words.
fn link_tags<G: GameView>(setup: &Setup<G>, text: &Text) -> Vec<String> {
    let mut tags = Vec::new();
    let challenge = Challenge::of(G::ID, clock::today());
    match setup.seed {
        Some(seed) if !setup.autopilot && challenge.is_met_by(&setup.config.query(), seed) => {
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
