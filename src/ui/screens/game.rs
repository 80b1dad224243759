//! A game from its title to its result. Every game uses this one screen.

use by_address::ByAddress;
use yew::prelude::*;
use yew_hooks::use_effect_update_with_deps;

use super::launch::use_launch;
use super::loading::LoadingScreen;
use super::round_view::{Purpose, RoundView};
use super::title::TitleScreen;
use super::use_session_input::use_session_input;
use crate::engine::Options;
use crate::platform::clock;
use crate::round::{Action, Phase, Session};
use crate::route::{Query, Route};
use crate::storage::SavedOptions;
use crate::ui::context::{Dispatcher, Launch, LiveRegion, use_navigator, use_save_data};
use crate::ui::games::GameView;
use crate::ui::hooks::{SessionHandle, use_autosave, use_persist_request, use_round_address};

#[derive(PartialEq, Properties)]
pub struct GameScreenProps {
    /// Read once, when the screen appears.
    pub launch: Launch,
}

#[component]
pub fn GameScreen<G: GameView>(GameScreenProps { launch }: &GameScreenProps) -> Html {
    let handle = use_launch::<G>(launch);
    let session = handle.current();
    let board = use_node_ref();
    let to_cup = use_way_to_cup(&session);
    let on_quit = use_on_quit::<G>(launch, to_cup.clone());
    let on_race = use_on_race(&session);
    let dispatcher = use_session_input(&handle, board.clone(), on_quit, on_race);
    let earned = use_autosave(&handle);
    use_persist_request(
        earned.is_some() && session.round().is_some_and(|round| round.phase() == Phase::Over),
    );
    let occasion = use_occasion(&session);
    use_outside_changes(session.round().is_some(), handle.dispatch.clone());
    use_unlocks(&handle);
    let on_finish_later = use_round_address(&session)
        .map(|to_title| to_cup.map_or(to_title, |to_cup| to_cup.reform(|_| ())));
    let purpose = Purpose::Play { earned, on_finish_later };

    let view = match &*session {
        Session::Title { setup, .. } => {
            html! { <TitleScreen<G> setup={setup.clone()} {occasion} on_setup={&handle.show_title} /> }
        }
        Session::Loading { loading, .. } => {
            html! { <LoadingScreen game={G::ID} thousandths={loading.thousandths_loaded().unwrap_or(1000)} /> }
        }
        Session::Running { round, .. } => html! {
            <RoundView<G> round={ByAddress(round.clone())} step_fraction={handle.step_fraction()} {board} {purpose} />
        },
    };
    html! {
        <ContextProvider<Dispatcher> context={dispatcher}>
            <LiveRegion>{ view }</LiveRegion>
        </ContextProvider<Dispatcher>>
    }
}

/// Tells the session of a new date, and of a setting that another tab has changed.
#[hook]
fn use_outside_changes(has_round: bool, dispatch: Callback<Action>) {
    let on_date = dispatch.reform(Action::Date);
    use_effect_with((clock::today(), has_round), move |&(today, _)| on_date.emit(today));
    let on_slow_ball = move |&is_slow: &bool| {
        dispatch.emit(Action::SlowBall(is_slow));
        || ()
    };
    let is_slow = use_save_data().settings().slow_ball;
    use_effect_update_with_deps(on_slow_ball, is_slow);
}

/// Puts what the player has just unlocked into the next round.
#[hook]
fn use_unlocks<G: GameView>(handle: &SessionHandle<G>) {
    let (session, set_next_config) = (handle.current(), handle.set_next_config.clone());
    let round = session.round().map(|round| round.id());
    let save_data = use_save_data();
    use_effect_with((save_data, round), move |(save_data, _)| {
        if let Some(config) =
            session.next_config().and_then(|next| next.with_unlocks(save_data.index()))
        {
            set_next_config.emit(config);
        }
    });
}

/// The last daily or made level that the title was on. No saved data would lead back to it.
#[hook]
fn use_occasion<G: GameView>(session: &Session<G>) -> Option<G::Config> {
    let occasion = use_state_eq(|| None);
    let on_title =
        if let Session::Title { setup, .. } = session { Some(setup.config.clone()) } else { None };
    let set_occasion = occasion.setter();
    use_effect_with(on_title, move |config| {
        if config.as_ref().is_some_and(|config| config.mode_info().is_for_one_occasion) {
            set_occasion.set(config.clone());
        }
    });
    (*occasion).clone()
}

/// Goes to the cup that the round is played in, if it has one.
#[hook]
fn use_way_to_cup<G: GameView>(session: &Session<G>) -> Option<Callback<()>> {
    let navigator = use_navigator();
    let save_data = use_save_data();
    let way = use_memo((session.round().map(|round| round.id()), save_data), |(_, save_data)| {
        let route = save_data.index().cup_of(&session.round()?.summary())?.0.cup.route();
        Some(Callback::from(move |()| navigator.return_to(&route)))
    });
    Option::clone(&way)
}

/// A replay or a race has an address of its own, which quitting leaves for that of the title.
#[hook]
fn use_on_quit<G: GameView>(launch: &Launch, to_cup: Option<Callback<()>>) -> Callback<()> {
    let navigator = use_navigator();
    use_callback((launch.has_replay_address(), to_cup), move |(), (has_replay_address, to_cup)| {
        if let Some(to_cup) = to_cup {
            to_cup.emit(());
        } else if *has_replay_address {
            navigator.replace(&Route::Game(G::ID, Query::default()));
        }
    })
}

/// Races the replay that is being watched, if there is one.
#[hook]
fn use_on_race<G: GameView>(session: &Session<G>) -> Callback<()> {
    let navigator = use_navigator();
    let raceable =
        session.round().filter(|round| !round.setup().config.mode_info().has_several_players());
    let watched = raceable.and_then(|round| round.seats().recording()).cloned();
    Callback::from(move |()| {
        if let Some(watched) = &watched {
            navigator.race(&watched.replay);
        }
    })
}
