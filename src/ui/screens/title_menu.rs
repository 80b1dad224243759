//! The layout of a title, with its options one step away.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::options::OptionsMenu;
use super::start_buttons::{OtherRounds, StartButton};
use crate::editor::Draft;
use crate::engine::Direction;
use crate::platform::clock;
use crate::round::{Action, Challenge};
use crate::route::{EditorGame, GameId, Page, Query, Route};
use crate::storage::UnfinishedRound;
use crate::text::fill;
use crate::ui::components::{
    Button, ButtonRow, ChoiceButtons, Choices, EditCopyButton, ModeCards, Wordmark,
};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::games::Menu;
use crate::ui::hooks::{round_start, use_primary_focus};
use crate::ui::labels::game_name;

#[derive(PartialEq, Properties)]
pub struct TitleMenuProps {
    pub game: GameId,
    pub menu: Menu,
    /// The unfinished round with the chosen options.
    pub unfinished: Option<Rc<UnfinishedRound>>,
    pub title_extras: Option<Html>,
    pub options_extras: Option<Html>,
    /// The chosen level, for the editor.
    pub copy: Option<Rc<Draft>>,
    pub on_choose: Callback<Query>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn TitleMenu(props: &TitleMenuProps) -> Html {
    let &TitleMenuProps { game, ref menu, ref unfinished, ref on_choose, ref on_action, .. } =
        props;
    let text = use_text();
    let save_data = use_save_data();
    let navigator = use_navigator();

    let shows_options = use_state(|| false);
    use_primary_focus(*shows_options);
    let show_options = |shown: bool| {
        let setter = shows_options.setter();
        let navigator = navigator.clone();
        Callback::from(move |_| {
            navigator.set_panel_open(shown);
            setter.set(shown);
        })
    };
    let start_button = html! { <StartButton unfinished={unfinished.clone()} {on_action} /> };
    if *shows_options {
        return html! {
            <OptionsMenu menu={menu.clone()} {on_choose} on_back={show_options(false)} extras={props.options_extras.clone()}>
                <ButtonRow>
                    { start_button }
                    if let Some(draft) = &props.copy {
                        <EditCopyButton {draft} />
                    }
                </ButtonRow>
            </OptionsMenu>
        };
    }

    let mut tabs = Choices::new(text.game);
    for &tab in GameId::VARIANTS {
        tabs.add(game_name(tab, text), tab, tab == game);
    }
    let on_tab = {
        let navigator = navigator.clone();
        Callback::from(move |game| navigator.push(&Route::Game(game, Query::default())))
    };
    let on_challenge = {
        let navigator = navigator.clone();
        let is_eased = save_data.profile().eases_daily(game);
        move |_| navigator.play(game, Challenge::of(game, clock::today()).link(is_eased))
    };
    let challenge = match save_data.streak() {
        0 => text.todays_challenge.into(),
        days => format!("{} · {}", text.todays_challenge, fill(text.streak, &[("days", &days)])),
    };
    let key = |direction| save_data.settings().keymap.label(direction);
    let hint =
        fill(menu.hint, &[("left", &key(Direction::Left)), ("right", &key(Direction::Right))]);
    let pages =
        [(text.daily, Page::Daily), (text.records, Page::Records), (text.settings, Page::Settings)];
    html! {
        <section class="title">
            // The tabs share the row of the start button, so that left and right change the game.
            <ButtonRow class="launch">
                <p class="brand">{ "Tricade" }</p>
                <ChoiceButtons<GameId> class="tabs" choices={tabs} on_choose={on_tab} />
                <Wordmark {game} />
                { start_button }
            </ButtonRow>
            <OtherRounds {game} offered={unfinished.clone()} {on_action} />
            <p class="hint">{ hint }<b>{ menu.tags.join(" · ") }</b></p>
            <ModeCards cards={menu.modes.clone()} {on_choose} />
            if let Some(extras) = &props.title_extras {
                { extras.clone() }
            }
            <ButtonRow class="links footer">
                if !menu.options.is_empty() || props.options_extras.is_some() {
                    <Button label={text.options} onclick={show_options(true)} />
                }
                <Button label={text.watch} onclick={on_action.reform(|_| Action::Watch(round_start()))} />
                if let Some(game) = EditorGame::of(game) {
                    <Button label={text.editor} onclick={navigator.link_to(Route::Edit(game, None))} />
                }
                for (label, page) in pages {
                    <Button {label} onclick={navigator.link_to(Route::Page(page))} />
                }
                <Button class="today" label={challenge} onclick={on_challenge} />
            </ButtonRow>
        </section>
    }
}
