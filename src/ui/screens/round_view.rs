//! A round on the page, which is laid out alike for every game.

use yew::prelude::*;

use crate::engine::{Options, Standing, Uncounted};
use crate::platform::wake_lock::WakeLock;
use crate::progress::{Earned, Rating, RecordKey};
use crate::round::{Challenge, Phase, Pilot, Race, Round};
use crate::route::Named;
use crate::text::{Text, fill};
use crate::ui::components::{
    Briefing, Countdown, GameBoard, GameOver, Info, Paused, PlaybackBar, RaceBar, Score, Sky,
    TestBar, TestDialog, Toolbar, WatchedReplay, place_class,
};
use crate::ui::context::{use_announcement, use_display_prefs, use_held_notices, use_save_data};
use crate::ui::games::{BoardInfo, GameView, PlaceRule, Shared};
use crate::ui::hooks::use_sound;
use crate::view::labels::game_name;
use crate::view::standing::best_text;
use crate::view::{Verdict, announcement, caption, no_record};

/// What a round is played for.
#[derive(PartialEq)]
pub enum Purpose {
    Play {
        /// `None` until the round has been applied to the player's progress.
        earned: Option<Earned>,
        /// Leaves the round and keeps it. `None` for one that is being watched.
        on_finish_later: Option<Callback<MouseEvent>>,
    },
    /// Trying a level out in the editor.
    Test,
}

#[derive(PartialEq, Properties)]
pub struct RoundViewProps<G: GameView> {
    pub round: Shared<Round<G>>,
    /// How far the frame is from the last step to the next.
    pub step_fraction: Option<f64>,
    /// Set to the board's element.
    pub board: NodeRef,
    pub purpose: Purpose,
}

#[component]
pub fn RoundView<G: GameView>(
    RoundViewProps { round, step_fraction, board, purpose }: &RoundViewProps<G>,
) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let status = round.status();
    let info = G::board_info(round, prefs);
    let (is_test, earned, on_finish_later) = match purpose {
        Purpose::Play { earned, on_finish_later } => {
            (false, earned.as_ref(), on_finish_later.clone())
        }
        Purpose::Test => (true, None, None),
    };
    let best = use_best(round, is_test);
    let challenge = *use_memo((round.id(), round.day()), |&(_, day)| round.setup().challenge(day));
    let caveat = caveat(round, challenge, text);
    let level = status.levels.as_ref().map(|levels| levels.reached.level);
    let place = PlaceRule::of::<G>(&round.setup().config, level, challenge).place(prefs.place);
    let mode = round.setup().config.mode_info();
    let keeps_best = !is_test && !mode.has_two_players();
    let best_text = keeps_best.then(|| AttrValue::from(best_text(best, text)));
    let winner_class = if status.race.is_some() { None } else { info.winner_class.clone() };
    let verdict = (status.phase == Phase::Over).then(|| {
        let rating = if is_test { None } else { Rating::of(&round.result()) };
        let mut verdict = Verdict::of(&status, info.heading, rating, best, earned, text);
        if winner_class.is_some() {
            verdict.heading = info.heading;
        }
        if status.uncounted.is_none() {
            verdict.remarks.extend(caveat.clone());
        }
        verdict.remarks.extend(info.is_slow.then(|| text.slow_ball.into()));
        verdict.remarks.extend(info.remark.clone());
        verdict
    });
    use_announcement(announcement(&status, &info.score_text, &info.report, verdict.as_ref(), text));
    use_sound(round.events(), !status.pilot.is_watched());
    use_held_notices(status.phase.is_live());
    // Hiding the tab pauses the round, so resuming takes the lock again.
    use_effect_with(status.phase.is_live(), |&is_live| {
        let lock = is_live.then(WakeLock::request);
        move || drop(lock)
    });

    let (phase, is_replay) = (status.phase, status.pilot == Pilot::Replay);
    // A paused replay has no dialog, so that it stays in view while it is searched.
    let has_dialog = phase == Phase::Over || phase == Phase::Paused && !is_replay;
    let race_verdict = if phase == Phase::Over { status.race.map(Race::verdict) } else { None };
    let class = classes!(
        "round-view",
        place_class(place),
        status.pilot.is_watched().then_some("watched"),
        is_test.then_some("testing")
    );
    html! {
        <main {class} data-game={G::ID.name()} data-phase={<&str>::from(phase)} data-place={place.to_string()}>
            <Sky {place} />
            <GameBoard
                game={G::ID}
                node_ref={board}
                width={info.width}
                height={info.height}
                turned={round.game().is_turned(prefs)}
                stage={info.stage}
                is_slow={info.is_slow}
                has_meter={info.has_meter}
                has_hint_above={info.has_hint_above}
                takes_strokes={phase == Phase::Playing}
            >
                <G::Board round={round.clone()} step_fraction={*step_fraction} {place} />
                <Score
                    score={status.score}
                    score_text={&info.score_text}
                    best={best.map_or(0, |best| best.score)}
                    best_text={best_text.clone()}
                />
            </GameBoard>
            <Toolbar {is_replay} is_covered={has_dialog} />
            if has_dialog || phase == Phase::Countdown {
                <Info
                    outcome={status.outcome}
                    race={race_verdict}
                    stars={verdict.as_ref().and_then(Verdict::stars)}
                    celebrates={verdict.as_ref().is_some_and(|verdict| verdict.celebrates)}
                    side={info.overlay_side}
                >
                    if phase == Phase::Countdown {
                        <Countdown count={status.countdown.unwrap_or_default()} />
                    } else if is_test {
                        <TestDialog result={verdict.map(|verdict| verdict.heading)} />
                    } else if let Some(verdict) = verdict {
                        <GameOver
                            key={status.id}
                            status={status.clone()}
                            {verdict}
                            score_text={&info.score_text}
                            {best_text}
                            moves={info.moves}
                            {winner_class}
                            can_be_raced={!mode.has_two_players()}
                            caption={caption_of(round, &info, text)}
                            replay={round.replay()}
                        />
                    } else {
                        <Paused {on_finish_later} />
                    }
                </Info>
            }
            if is_test {
                <TestBar is_live={phase.is_live()} />
            } else if let Some(race) = status.race {
                <RaceBar {race} {caveat} />
            } else if status.pilot.is_watched() {
                <PlaybackBar {phase} speed={status.speed} replay={watched_replay(round, status.position)} />
            } else if info.briefing.is_some() || caveat.is_some() {
                <Briefing lines={info.briefing} {caveat} />
            }
        </main>
    }
}

/// The record that the round is up against. A test has none.
#[hook]
fn use_best<G: GameView>(round: &Round<G>, is_test: bool) -> Option<Standing> {
    let save_data = use_save_data();
    *use_memo((round.id(), save_data), |(_, save_data)| {
        if is_test { None } else { save_data.progress().best(&RecordKey::of(&round.summary())) }
    })
}

/// Why a round that looks like any other will bring no medal or no record.
fn caveat<G: GameView>(
    round: &Round<G>,
    challenge: Option<Challenge>,
    text: &Text,
) -> Option<String> {
    let is_other_days = challenge.is_some_and(|challenge| challenge.day != round.day());
    match round.setup().config.mode_info().uncounted.or(round.pilot().uncounted()) {
        Some(reason @ (Uncounted::PartOfASet | Uncounted::TakenOver)) => {
            Some(no_record(reason, text))
        }
        _ => is_other_days.then(|| text.daily_practice.into()),
    }
}

/// The line that goes with its link. A round of two players is told, and is no challenge.
fn caption_of<G: GameView>(round: &Round<G>, info: &BoardInfo, text: &Text) -> String {
    if round.setup().config.mode_info().has_two_players() {
        let game = game_name(G::ID, text);
        fill(
            text.two_player_result,
            &[("result", &info.heading), ("score", &info.score_text), ("game", &game)],
        )
    } else {
        caption(&round.summary(), round.game().standing(), text)
    }
}

fn watched_replay<G: GameView>(round: &Round<G>, position: u32) -> Option<WatchedReplay> {
    let recording = round.seats().recording()?;
    Some(WatchedReplay {
        replay: recording.replay.clone(),
        to_beat: (!recording.config.mode_info().has_two_players())
            .then(|| recording.end().game.standing()),
        position,
    })
}
