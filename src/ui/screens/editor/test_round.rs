//! A round on the level that is being drawn. It is not saved, and sets no record.

use by_address::ByAddress;
use yew::prelude::*;

use crate::platform::clock;
use crate::round::Session;
use crate::route::Query;
use crate::ui::context::{Dispatcher, LiveRegion, round_start, use_save_data};
use crate::ui::games::SheetView;
use crate::ui::hooks::{Time, use_session};
use crate::ui::screens::round_view::{Purpose, RoundView};
use crate::ui::screens::title_setup::TitleSetup;
use crate::ui::screens::use_session_input::use_session_input;

#[derive(PartialEq, Properties)]
pub struct TestRoundProps {
    /// Read once, when the test begins.
    pub link: Query,
    pub on_close: Callback<()>,
}

#[component]
pub fn TestRound<S: SheetView>(TestRoundProps { link, on_close }: &TestRoundProps) -> Html {
    let save_data = use_save_data();
    let init = || {
        let mut setup = TitleSetup::<S::Game>::of_link(link, save_data.index()).setup;
        S::ease_test(&mut setup.config, save_data.profile());
        Session::play(setup, round_start(), clock::now())
    };
    let session = use_session(init, Time::Passes);
    let board = use_node_ref();
    // The key that races a replay is also the one that begins a test, and here it ends the test.
    let dispatcher = use_session_input(&session, board.clone(), on_close.clone(), on_close.clone());
    html! {
        <ContextProvider<Dispatcher> context={dispatcher}>
            <LiveRegion>
                if let Some(round) = session.current().round() {
                    <RoundView<S::Game> round={ByAddress(round.clone())} step_fraction={session.step_fraction()} {board} purpose={Purpose::Test} />
                }
            </LiveRegion>
        </ContextProvider<Dispatcher>>
    }
}
