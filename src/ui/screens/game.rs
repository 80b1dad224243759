//! A game from its title to its result. Every game uses this one screen.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use super::launch::use_launch;
use super::title::Title;
use crate::progress::{Earned, Rating, RecordKey};
use crate::replay::Replay;
use crate::round::{Action, EventLog, Phase, Pilot, RoundResult, Status};
use crate::route::{Named, Query, ReplayMode, Route};
use crate::ui::components::{
    Announcer, GameBoard, GameOver, Info, LoadingDialog, Paused, PlaybackBar, RaceBar, Score,
    Toolbar,
};
use crate::ui::context::{
    Dispatcher, Launch, use_display_prefs, use_held_notices, use_navigator, use_save_data, use_text,
};
use crate::ui::games::{BoardInfo, GameView};
use crate::ui::hooks::{
    use_autosave, use_frames, use_input, use_round_address, use_sound, use_ticker,
};
use crate::view::standing::{best_text, standing_text};
use crate::view::{Verdict, caption};

#[derive(PartialEq, Properties)]
pub struct GameScreenProps {
    /// Read once, when the screen appears.
    pub launch: Launch,
}

/// Holds the round, feeds it ticks and input, and saves it.
#[component]
pub fn GameScreen<G: GameView>(GameScreenProps { launch }: &GameScreenProps) -> Html {
    let prefs = use_display_prefs();
    let handle = use_launch::<G>(launch);
    let round = handle.current();
    let status = round.status();
    let info = round.game().board_info(prefs);
    // Putting the replay together takes time, so it waits until it is needed.
    let needs_replay = status.phase == Phase::Over || status.pilot == Pilot::Replay;
    let replay = needs_replay.then(|| round.replay());

    let on_action = use_on_action(handle.dispatch.clone(), launch, &status, info.turned);
    let on_race = use_on_race(replay.clone().filter(|_| status.pilot == Pilot::Replay));
    use_ticker(status.tick, status.number, handle.tick.clone());
    use_frames(round.moves_every_frame(), handle.frame.clone());
    use_input(&handle, on_action.clone(), on_race.clone());
    let earned = use_autosave(&handle);

    let on_later = use_round_address(round.setup(), &status);
    let content = if status.phase == Phase::Title {
        html! {
            <ContextProvider<Dispatcher> context={Dispatcher { send: on_action.clone() }}>
                <Title<G> setup={round.setup().clone()} on_setup={&handle.show_title} />
            </ContextProvider<Dispatcher>>
        }
    } else {
        html! {
            <G::Board
                game={ByAddress(round.game().clone())}
                ghost={round.ghost().cloned().map(ByAddress)}
                phase={status.phase}
                pilot={status.pilot}
                speed={status.speed}
                next_turns={round.next_turns()}
                progress={handle.progress()}
                events={round.events().clone()}
                on_action={&on_action}
            />
        }
    };
    html! {
        <RoundView
            {status}
            result={round.result()}
            {info}
            recorded_score={round.recorded_standing().map(|end| AttrValue::from(standing_text(end, prefs.text())))}
            events={round.events().clone()}
            {replay}
            {earned}
            {content}
            {on_action}
            {on_race}
            {on_later}
        />
    }
}

#[derive(PartialEq, Properties)]
struct RoundViewProps {
    status: Status,
    result: RoundResult,
    info: BoardInfo,
    /// The last score of the replay that is being watched or raced.
    recorded_score: Option<AttrValue>,
    events: EventLog,
    replay: Option<Rc<Replay>>,
    earned: Option<Earned>,
    /// The game's own part: its title, or else its board.
    content: Html,
    on_action: Callback<Action>,
    on_race: Callback<()>,
    on_later: Option<Callback<MouseEvent>>,
}

/// Everything on the screen, which is laid out alike for every game.
#[component]
fn RoundView(props: &RoundViewProps) -> Html {
    let RoundViewProps { status, result, info, events, replay, content, on_action, .. } = props;
    let text = use_text();
    let best = use_save_data().progress().best(&RecordKey::of(&result.summary));
    let key =
        RecordKey::daily_of(&result.summary).unwrap_or_else(|| RecordKey::of(&result.summary));
    let on_later = props.on_later.clone();
    use_held_notices(status.phase.is_live());
    use_sound(events, status.is_own_round());

    let phase = status.phase;
    let is_replay = status.pilot == Pilot::Replay;
    let is_slow = info.is_slow;
    let score = status.score;
    let score_text = &info.score_text;
    let recorded_score = props.recorded_score.clone().unwrap_or_default();
    let verdict = (phase == Phase::Over).then(|| {
        let mut verdict = Verdict::of(
            status,
            info.verdict,
            Rating::of(result),
            best,
            props.earned.as_ref(),
            text,
        );
        verdict.remarks.extend(is_slow.then(|| text.slow_ball.into()));
        verdict.remarks.extend(info.remark.clone());
        verdict
    });
    let stars = verdict.as_ref().and_then(Verdict::stars);
    let race_verdict = status.race.filter(|_| phase == Phase::Over).map(|race| race.verdict());
    // A paused replay has no overlay, so that it stays in view while it is searched.
    let has_overlay = phase != Phase::Playing && !(phase == Phase::Paused && is_replay);
    let is_watched = status.pilot.is_watched() && phase != Phase::Title;
    html! {
        <main class={classes!("cabinet", is_watched.then_some("watched"))} data-game={status.game.name()} data-phase={<&str>::from(phase)}>
            if phase != Phase::Title {
                <GameBoard game={status.game} width={info.width} height={info.height} turned={info.turned} {is_slow}>
                    { content.clone() }
                    <Score {score} {score_text} best={best.map_or(0, |best| best.score)} best_text={best_text(best, text)} />
                </GameBoard>
                <Toolbar {is_replay} is_covered={has_overlay && phase != Phase::Countdown} {on_action} />
            }

            if has_overlay {
                <Info outcome={status.outcome} race={race_verdict} {stars} side={info.overlay_side.filter(|_| phase != Phase::Title)}>
                    if let Some(thousandths) = status.loading {
                        <LoadingDialog {thousandths} on_cancel={on_action.reform(|_| Action::Quit)} />
                    } else if phase == Phase::Title {
                        { content.clone() }
                    } else if phase == Phase::Paused {
                        <Paused {on_action} {on_later} />
                    } else if let Some((verdict, replay)) = verdict.clone().zip(replay.clone()) {
                        <GameOver key={status.number} status={status.clone()} {verdict} {score_text} {best} caption={caption(&key, status.standing, text)} {replay} {on_action} />
                    } else if let Some(count) = status.countdown {
                        <p class="count" key={count}>{ count }</p>
                    }
                </Info>
            }

            if let Some(race) = status.race {
                <RaceBar {race} />
            } else if is_watched {
                <PlaybackBar
                    speed={status.speed}
                    to_beat={is_replay.then_some(recorded_score)}
                    position={status.position}
                    {phase}
                    {on_action}
                    on_race={&props.on_race}
                />
            } else if let Some((heading, lines)) = info.briefing.as_ref().filter(|_| phase != Phase::Title) {
                <p class="transport briefing"><b>{ heading }</b><span>{ lines }</span></p>
            }
            <Announcer {phase} countdown={status.countdown} {score_text} report={&info.report} {verdict}  />
        </main>
    }
}

/// Sends actions to the round. Gestures turn with the board, and quitting leaves a replay's address.
#[hook]
fn use_on_action(
    dispatch: Callback<Action>,
    launch: &Launch,
    status: &Status,
    turned: bool,
) -> Callback<Action> {
    let navigator = use_navigator();
    let title = launch.has_replay_address().then(|| Route::Game(status.game, Query::default()));
    use_callback(turned, move |action: Action, &turned| {
        dispatch.emit(action.on_board(turned));
        if let Some(title) = title.as_ref().filter(|_| action == Action::Quit) {
            navigator.push(title);
        }
    })
}

/// Races the replay that is being watched, if there is one.
#[hook]
fn use_on_race(watched: Option<Rc<Replay>>) -> Callback<()> {
    let navigator = use_navigator();
    use_callback(watched, move |(), watched| {
        if let Some(replay) = watched {
            navigator.push(&Route::Recorded(ReplayMode::Race, replay.encode()));
        }
    })
}
