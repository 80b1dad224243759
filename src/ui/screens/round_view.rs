//! A round on the page, which is laid out alike for every game.

use yew::prelude::*;

use crate::engine::Standing;
use crate::progress::{Earned, Rating, RecordKey};
use crate::round::{Phase, Pilot, Race, Round};
use crate::route::Named;
use crate::ui::components::{
    Briefing, Countdown, GameBoard, GameOver, Info, Paused, PlaybackBar, RaceBar, Score, TestBar,
    TestDialog, Toolbar, WatchedReplay,
};
use crate::ui::context::{use_announcement, use_display_prefs, use_held_notices, use_save_data};
use crate::ui::games::{GameView, Shared};
use crate::ui::hooks::use_sound;
use crate::view::standing::best_text;
use crate::view::{Verdict, announcement, caption};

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
    let verdict = (status.phase == Phase::Over).then(|| {
        let rating = if is_test { None } else { Rating::of(&round.result()) };
        let mut verdict = Verdict::of(&status, info.heading, rating, best, earned, text);
        verdict.remarks.extend(info.is_slow.then(|| text.slow_ball.into()));
        verdict.remarks.extend(info.remark.clone());
        verdict
    });
    use_announcement(announcement(&status, &info.score_text, &info.report, verdict.as_ref(), text));
    use_sound(round.events(), !status.pilot.is_watched());
    use_held_notices(status.phase.is_live());

    let (phase, is_replay) = (status.phase, status.pilot == Pilot::Replay);
    // A paused replay has no dialog, so that it stays in view while it is searched.
    let has_dialog = phase == Phase::Over || phase == Phase::Paused && !is_replay;
    let race_verdict = if phase == Phase::Over { status.race.map(Race::verdict) } else { None };
    let class = classes!(
        "round-view",
        status.pilot.is_watched().then_some("watched"),
        is_test.then_some("testing")
    );
    html! {
        <main {class} data-game={G::ID.name()} data-phase={<&str>::from(phase)}>
            <GameBoard
                game={G::ID}
                node_ref={board}
                width={info.width}
                height={info.height}
                turned={round.game().is_turned(prefs)}
                is_slow={info.is_slow}
                takes_strokes={phase == Phase::Playing}
            >
                <G::Board round={round.clone()} step_fraction={*step_fraction} />
                <Score
                    score={status.score}
                    score_text={&info.score_text}
                    best={best.map_or(0, |best| best.score)}
                    best_text={(!is_test).then(|| best_text(best, text))}
                />
            </GameBoard>
            <Toolbar {is_replay} is_covered={has_dialog} />
            if has_dialog || phase == Phase::Countdown {
                <Info outcome={status.outcome} race={race_verdict} stars={verdict.as_ref().and_then(Verdict::stars)} side={info.overlay_side}>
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
                            {best}
                            caption={caption(&round.summary(), status.standing, text)}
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
                <RaceBar {race} />
            } else if status.pilot.is_watched() {
                <PlaybackBar {phase} speed={status.speed} replay={watched_replay(round, status.position)} />
            } else if let Some((heading, small_print)) = info.briefing {
                <Briefing {heading} {small_print} />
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

fn watched_replay<G: GameView>(round: &Round<G>, position: u32) -> Option<WatchedReplay> {
    let recording = round.seats().recording()?;
    Some(WatchedReplay {
        replay: recording.replay.clone(),
        to_beat: recording.end().game.standing(),
        position,
    })
}
