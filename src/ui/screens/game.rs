//! A game from its title to its result. Every game uses this one screen.

use yew::prelude::*;

use super::launch::use_launch;
use super::title::Title;
use crate::round::{Action, Phase, Pilot, Round};
use crate::route::{Named, Query, ReplayMode, Route};
use crate::text::fill;
use crate::ui::components::{
    Announcer, GameBoard, GameOver, Info, LoadingDialog, Paused, PlaybackBar, Score, Toolbar,
};
use crate::ui::context::{
    Launch, use_display_prefs, use_held_notices, use_navigator, use_save_data,
};
use crate::ui::games::GameView;
use crate::ui::hooks::{RoundHandle, use_autosave, use_best, use_input, use_sound, use_ticker};
use crate::ui::labels::game_name;

#[derive(PartialEq, Properties)]
pub struct GameScreenProps {
    /// Read once, when the screen appears.
    pub launch: Launch,
}

#[component]
pub fn GameScreen<G: GameView>(GameScreenProps { launch }: &GameScreenProps) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let handle = use_launch::<G>(launch);
    let round = handle.current();
    let status = round.status();
    let info = round.game().board_info(prefs);
    let best = use_best(&round.summary());

    let on_action = use_on_action(&handle, launch, info.turned);
    let on_race = use_on_race(&round);
    use_ticker(status.tick, status.number, handle.tick.clone());
    use_input(&handle, on_action.clone(), on_race.clone());
    use_autosave(&handle);
    let on_later = use_round_address(&round);
    use_held_notices(status.phase.is_live());
    use_sound(round.events());

    let phase = status.phase;
    let is_replay = status.pilot == Pilot::Replay;
    let score = status.result.score;
    let score_text = &info.score_text;
    let verdict = if status.outcome.is_some() { info.verdict } else { text.replay_over };
    html! {
        <main class="cabinet" data-game={G::ID.name()} data-phase={<&str>::from(phase)}>
            if phase != Phase::Title {
                <GameBoard
                    name={game_name(G::ID, text)}
                    mode={info.mode}
                    width={info.width}
                    height={info.height}
                    turned={info.turned}
                >
                    <G::Board
                        game={round.game().clone()}
                        ghost={round.ghost().cloned()}
                        {phase}
                        step_times={round.step_times()}
                        events={round.events().clone()}
                        on_action={&on_action}
                    />
                    <Score {score} {score_text} best={best.score} />
                </GameBoard>
                <Toolbar {is_replay} on_action={&on_action} />
            }

            // A paused replay has no overlay, so that it stays in view while it is searched.
            if phase != Phase::Playing && !(phase == Phase::Paused && is_replay) {
                <Info outcome={status.outcome} side={info.overlay_side}>
                    if let Some(thousandths) = status.loading {
                        <LoadingDialog {thousandths} on_cancel={on_action.reform(|_| Action::Quit)} />
                    } else if phase == Phase::Title {
                        <Title<G>
                            setup={round.setup().clone()}
                            on_setup={&handle.show_title}
                            on_action={&on_action}
                        />
                    } else if phase == Phase::Paused {
                        <Paused on_action={&on_action} {on_later} />
                    } else if phase == Phase::Over {
                        <GameOver
                            key={status.number}
                            status={status.clone()}
                            {verdict}
                            {score_text}
                            {best}
                            replay={round.replay()}
                            on_action={&on_action}
                        />
                    } else if let Some(count) = status.countdown {
                        <p class="count" key={count}>{ count }</p>
                    }
                    if phase == Phase::Title {
                        <Score {score} {score_text} best={best.score} />
                    }
                </Info>
            }

            if let Some(to_beat) = status.to_beat {
                <p class="transport">{ fill(text.to_beat, &[("score", &to_beat)]) }</p>
            } else if status.pilot.is_watched() && phase != Phase::Title {
                <PlaybackBar
                    speed={status.speed}
                    {is_replay}
                    position={status.position}
                    is_live={phase.is_live()}
                    {on_action}
                    {on_race}
                />
            }
            <Announcer
                {phase}
                countdown={status.countdown}
                {score_text}
                report={&info.report}
                {verdict}
                is_new_best={best.is_new}
            />
        </main>
    }
}

/// Sends actions to the round. Gestures turn with the board, and quitting leaves a replay's address.
#[hook]
fn use_on_action<G: GameView>(
    handle: &RoundHandle<G>,
    launch: &Launch,
    turned: bool,
) -> Callback<Action> {
    let navigator = use_navigator();
    let dispatch = handle.dispatch.clone();
    let is_at_replay_address = launch.has_replay_address();
    use_callback(turned, move |action, &turned| {
        match action {
            Action::Gesture(gesture) if turned => {
                dispatch.emit(Action::Gesture(gesture.on_turned_board()))
            }
            _ => dispatch.emit(action),
        }
        if action == Action::Quit && is_at_replay_address {
            navigator.push(&Route::Game(G::ID, Query::default()));
        }
    })
}

/// Gives the player's round the address that reopens it after a reload. Returns the way from that
/// round to its title, which leaves the round saved.
#[hook]
fn use_round_address<G: GameView>(round: &Round<G>) -> Option<Callback<MouseEvent>> {
    let navigator = use_navigator();
    let summary = round.summary();
    let mut link = if summary.is_race { Query::default() } else { summary.link() };
    // In the address, the slow ball would outlast its setting.
    if use_save_data().settings().slow_ball {
        link = link.without("slow");
    }
    let title = round.status().is_own_round().then_some(Route::Game(G::ID, link));

    let address = title.clone().filter(|_| !summary.is_race);
    let address_bar = navigator.clone();
    use_effect_with(address, move |address| {
        if let Some(address) = address {
            address_bar.set_title_address(address.clone());
        }
    });
    title.map(|title| Callback::from(move |_| navigator.replace(&title)))
}

/// Races the replay that is being watched, if there is one.
#[hook]
fn use_on_race<G: GameView>(round: &Round<G>) -> Callback<()> {
    let navigator = use_navigator();
    let watched = (round.pilot() == Pilot::Replay).then(|| round.replay());
    use_callback(watched, move |(), watched| {
        if let Some(replay) = watched {
            navigator.push(&Route::Recorded(ReplayMode::Race, replay.encode()));
        }
    })
}
