//! The root: provides the contexts, and shows the screen that the address names.

use gloo_file::File;
use yew::prelude::*;

use super::components::{ArtSheets, NoticeBar};
use super::context::{
    DisplayProvider, InputProvider, NavigationProvider, NoticeProvider, SaveDataProvider, Screen,
    use_save_data, use_visit,
};
use super::hooks::{FileKind, use_listener, use_open_file};
use super::screens::{
    ChallengeScreen, CupResultScreen, CupScreen, DailyScreen, DraftsScreen, EditorScreen,
    FriendsScreen, GameScreen, JourneyScreen, LadderScreen, LegendScreen, LiveScreen, MoreScreen,
    PerksScreen, PuzzlesScreen, RecordsScreen, SettingsScreen, UnfinishedScreen,
};
use crate::games::breakout::Breakout;
use crate::games::pong::Pong;
use crate::games::snake::SnakeGame;
use crate::live::LiveGameId;
use crate::platform::{audio, files, offline, splash};
use crate::route::{GameId, Page};
use crate::storage::SaveData;

/// The whole of Tricade.
#[component]
pub fn App() -> Html {
    use_effect_with((), |()| {
        offline::register_worker();
        let listeners = audio::wake_on_gestures();
        move || drop(listeners)
    });

    html! {
        <NoticeProvider>
            <ArtSheets />
            <SaveDataProvider>
                <DisplayProvider>
                    <NavigationProvider>
                        <InputProvider>
                            <CurrentScreen />
                            <NoticeBar />
                        </InputProvider>
                    </NavigationProvider>
                </DisplayProvider>
            </SaveDataProvider>
        </NoticeProvider>
    }
}

#[component]
fn CurrentScreen() -> Html {
    let visit = use_visit();
    let open_file = use_open_file();
    use_listener(files::on_drop, move |file: File| {
        let kind = FileKind::of_dropped(&file);
        open_file.emit((file, kind));
    });

    use_effect_with((), |()| splash::take_over());
    // A screen must not list what has gone with storage that was cleared in the meantime.
    let save_data = use_save_data();
    use_effect_with(visit.number, move |_| save_data.update(SaveData::refresh_profile));

    // The key makes each visit a new screen, even if it is to the same address. A page without a round,
    // a link's code or a panel has no state to start again.
    let key = visit.number;
    match visit.screen.clone() {
        Screen::Game(GameId::Snake, launch) => html! { <GameScreen<SnakeGame> {key} {launch} /> },
        Screen::Game(GameId::Pong, launch) => html! { <GameScreen<Pong> {key} {launch} /> },
        Screen::Game(GameId::Breakout, launch) => html! { <GameScreen<Breakout> {key} {launch} /> },
        Screen::Challenge(replay) => match replay.game {
            GameId::Snake => html! { <ChallengeScreen<SnakeGame> {key} {replay} /> },
            GameId::Pong => html! { <ChallengeScreen<Pong> {key} {replay} /> },
            GameId::Breakout => html! { <ChallengeScreen<Breakout> {key} {replay} /> },
        },
        // Keyed by its draft, so that it keeps what can be undone when Back closes a panel.
        Screen::Editor(address) => {
            html! { <EditorScreen key={format!("draft {}", address.id)} {address} /> }
        }
        Screen::Cup(cup) => html! { <CupScreen {key} {cup} /> },
        Screen::CupResult(link) => html! { <CupResultScreen {key} {link} /> },
        Screen::Live { invitation, is_new } => match invitation.game {
            LiveGameId::Arena => html! { <LiveScreen<SnakeGame> {key} {invitation} {is_new} /> },
            LiveGameId::Pong => html! { <LiveScreen<Pong> {key} {invitation} {is_new} /> },
        },
        Screen::Page(Page::Cups) => html! { <FriendsScreen {key} /> },
        Screen::Page(Page::Drafts) => html! { <DraftsScreen /> },
        Screen::Page(Page::Daily) => html! { <DailyScreen /> },
        Screen::Page(Page::Journey) => html! { <JourneyScreen /> },
        Screen::Page(Page::Puzzles) => html! { <PuzzlesScreen /> },
        Screen::Page(Page::Ladder) => html! { <LadderScreen /> },
        Screen::Page(Page::Perks) => html! { <PerksScreen /> },
        Screen::Page(Page::Records) => html! { <RecordsScreen /> },
        Screen::Page(Page::Settings) => html! { <SettingsScreen /> },
        Screen::Page(Page::Legend) => html! { <LegendScreen /> },
        Screen::Page(Page::More) => html! { <MoreScreen /> },
        Screen::Page(Page::Unfinished) => html! { <UnfinishedScreen /> },
    }
}
