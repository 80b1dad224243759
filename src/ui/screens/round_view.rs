//! A round on the page, which is laid out alike for every game.

use std::rc::Rc;

use yew::prelude::*;

use super::result::{Aims, LastMoments, RoundResult, cause_of_loss, use_aims};
use crate::engine::Options;
use crate::progress::{Earned, Finale};
use crate::round::{Phase, Pilot, Race, Round};
use crate::route::Named;
use crate::ui::components::{
    Briefing, Countdown, GameBoard, Info, NearGoal, Paused, PlaybackBar, PuzzleBar, RaceBar, Score,
    Sky, TestBar, TestDialog, Toolbar, WatchedReplay, place_class,
};
use crate::ui::context::{use_announcement, use_display_prefs, use_held_notices, use_save_data};
use crate::ui::games::{GameView, JourneyEnding, LadderEnding, PlaceRule, Rule, Shared};
use crate::ui::hooks::{use_sound, use_wake_lock};
use crate::view::cup::board_title;
use crate::view::standing::best_text;
use crate::view::{Verdict, announcement};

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
    let info = Rc::new(G::board_info(round, prefs));
    let (is_test, earned, on_finish_later) = match purpose {
        Purpose::Play { earned, on_finish_later } => {
            (false, earned.as_ref(), on_finish_later.clone())
        }
        Purpose::Test => (true, None, None),
    };
    let aims = use_aims(round, &info, is_test);
    let place =
        PlaceRule::of::<G>(&round.setup().config, info.level, aims.daily).place(prefs.place);
    let verdict =
        (status.phase == Phase::Over).then(|| aims.verdict(round, &info, place, earned, text));
    let Aims { best, near_goal, caveat, daily, cup, .. } = aims;
    let keeps_best = !is_test && !round.setup().config.mode_info().has_several_players();
    let best_text = keeps_best.then(|| AttrValue::from(best_text(best, text)));
    let unlocks = earned.cloned().and_then(Result::ok).unwrap_or_default();
    use_announcement(announcement(&status, &info.score_text, &info.report, verdict.as_ref(), text));
    let turned = round.game().is_turned(prefs);
    use_sound(round, place, round.game().groove(), turned);
    use_held_notices(status.phase.is_live());
    // Hiding the tab pauses the round, so resuming takes the lock again.
    use_wake_lock(status.phase.is_live());

    let save_data = use_save_data();
    let rules = use_memo((status.id, prefs), |_| {
        // A puzzle's own bar has its goal, and leaves no room for more.
        if info.puzzle.is_some() {
            return String::new();
        }
        in_brief(G::rules(&round.setup().config, save_data.index(), text))
    });
    let briefing = match &cup {
        Some((table, board)) => {
            Some((board_title(&table.cup, *board, text), String::clone(&rules)))
        }
        None => info.briefing.clone(),
    };

    let (phase, is_replay) = (status.phase, status.pilot == Pilot::Replay);
    // A paused replay has no dialog, so that it stays in view while it is searched.
    let has_dialog = phase == Phase::Over || phase == Phase::Paused && !is_replay;
    let choice = if has_dialog { None } else { info.choice.clone() };
    let has_result = phase == Phase::Over && !is_test;
    let race_verdict = if phase == Phase::Over { status.race.map(Race::verdict) } else { None };
    let class = classes!(
        "round-view",
        place_class(place),
        status.pilot.is_watched().then_some("watched"),
        is_test.then_some("testing"),
        info.puzzle.is_some().then_some("of-puzzle"),
        has_result.then_some("has-result"),
        choice.is_some().then_some("has-choice"),
    );
    html! {
        <main {class} data-game={G::ID.name()} data-phase={<&str>::from(phase)} data-place={place.to_string()}>
            <Sky {place} />
            <GameBoard
                game={G::ID}
                node_ref={board}
                width={info.width}
                height={info.height}
                {turned}
                stage={info.stage}
                is_slow={info.is_slow}
                has_meter={info.has_meter || near_goal.is_some()}
                has_hint_above={info.has_hint_above}
                takes_strokes={phase == Phase::Playing}
            >
                <G::Board round={round.clone()} step_fraction={*step_fraction} {place} />
                if has_result && round.game().loss().is_some() {
                    <LastMoments<G> key={status.id} round={round.clone()} {place} />
                }
                if let Some(goal) = near_goal {
                    <NearGoal score={status.score} {goal} />
                }
                <Score
                    score={status.score}
                    score_text={&info.score_text}
                    best={best.map_or(0, |best| best.score)}
                    best_text={best_text.clone()}
                />
            </GameBoard>
            if has_result && unlocks.finale == Some(Finale::Journey) {
                <JourneyEnding />
            } else if has_result && unlocks.finale == Some(Finale::Ladder) {
                <LadderEnding />
            }
            <Toolbar {is_replay} is_covered={has_dialog} />
            if has_dialog || choice.is_some() || phase == Phase::Countdown {
                <Info
                    outcome={status.outcome}
                    cause={cause_of_loss(round)}
                    race={race_verdict}
                    stars={verdict.as_ref().and_then(Verdict::stars)}
                    celebrates={verdict.as_ref().is_some_and(|verdict| verdict.celebrates)}
                    side={if has_result { None } else { info.overlay_side }}
                >
                    if phase == Phase::Countdown {
                        <Countdown count={status.countdown.unwrap_or_default()} />
                    } else if let Some(choice) = choice {
                        { choice }
                    } else if is_test {
                        <TestDialog result={verdict.map(|verdict| verdict.heading)} />
                    } else if let Some(verdict) = verdict {
                        <RoundResult<G>
                            key={status.id}
                            round={round.clone()}
                            info={info.clone()}
                            {verdict}
                            {place}
                            {best_text}
                            {near_goal}
                            {unlocks}
                            {daily}
                            cup={cup.map(|(table, _)| table)}
                        />
                    } else {
                        <Paused {on_finish_later} recap={info.recap.clone()} />
                    }
                </Info>
            }
            if let Some(puzzle) = info.puzzle.as_ref().filter(|_| !status.pilot.is_watched()) {
                <PuzzleBar
                    line={&puzzle.line}
                    advice={round.advice()}
                    has_moved={status.steps > 0}
                    cost_of_hint={(!round.is_race()).then_some(if puzzle.has_crown { text.costs_crown } else { text.sets_no_record })}
                    is_covered={has_dialog}
                />
            }
            if is_test {
                <TestBar is_live={phase.is_live()} />
            } else if let Some(race) = status.race {
                <RaceBar {race} challenge={round.challenge_to(&save_data.profile().player()).cloned()} rules={String::clone(&rules)} {caveat} />
            } else if status.pilot.is_watched() {
                <PlaybackBar {phase} speed={status.speed} replay={watched_replay(round, status.position)} />
            } else if briefing.is_some() || caveat.is_some() {
                <Briefing lines={briefing} {caveat} />
            }
        </main>
    }
}

/// The rules in a line or two. Many of them are named, and not explained.
fn in_brief(rules: Vec<Rule>) -> String {
    const MOST_EXPLAINED: usize = 3;
    if rules.len() > MOST_EXPLAINED {
        Vec::from_iter(rules.into_iter().map(|rule| rule.name)).join(" · ")
    } else {
        Vec::from_iter(rules.into_iter().map(|rule| rule.line)).join(" ")
    }
}

fn watched_replay<G: GameView>(round: &Round<G>, position: u32) -> Option<WatchedReplay> {
    let recording = round.seats().recording()?;
    Some(WatchedReplay {
        replay: recording.replay.clone(),
        to_beat: (!recording.config.mode_info().has_several_players())
            .then(|| recording.standing()),
        position,
    })
}
