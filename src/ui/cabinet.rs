//! The frame that every game sits in. It joins the clock, the controls and the records to a round.

use yew::prelude::*;

use super::cartridge::Face;
use super::deck::Deck;
use super::game_board::GameBoard;
use super::games;
use super::hooks::sound::use_sound;
use super::hooks::{
    Recording, Standing, use_controls, use_record, use_relay, use_safekeeping, use_seat, use_ticker,
};
use super::info::{GameOver, Info, Paused};
use super::score::Score;
use super::sheet::paragraph;
use super::shell::use_shell;
use super::transport::Transport;
use crate::round::{Command, Phase, Pilot, Status};
use crate::route::Named;
use crate::text::{Text, fill};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub status: Status,
    pub face: Face,
    pub send: Callback<Command>,
    /// The title screen or the game's board, as the phase has it.
    pub content: Html,
    /// The address is that of a replay, not of a title screen.
    pub is_linked: bool,
    pub recording: Recording,
}

#[component]
pub fn Cabinet(props: &Props) -> Html {
    let Props { status, face, content, recording, .. } = props;
    let text = use_shell().text();
    let standing = use_record(status);
    let keeper = use_safekeeping(status, standing.daily, recording);
    let send = use_relay(status, face.turned, props.is_linked, keeper, &props.send);
    let seat = use_seat(status, recording);
    use_ticker(status, &send);
    use_controls(status.phase, seat.clone(), &send);
    use_sound(status);

    let verdict = if status.outcome.is_some() { face.verdict } else { text.replay_over };
    let tally = AttrValue::from(face.tally(status.result.score));
    let announcement = announcement(status, face, verdict, standing, text);
    let score =
        html! { <Score score={status.result.score} tally={tally.clone()} best={standing.best} /> };
    let overlay = match status.phase {
        Phase::Title => Some(html! { <>{ content.clone() }{ score.clone() }</> }),
        Phase::Countdown => {
            status.countdown.map(|count| html! { <p class="count" key={count}>{ count }</p> })
        }
        Phase::Playing => None,
        // A paused replay stays in view, to be searched.
        Phase::Paused if status.pilot == Pilot::Replay => None,
        Phase::Paused => Some(html! { <Paused send={send.clone()} /> }),
        Phase::Over => Some(html! {
            <GameOver key={status.number} {verdict} {tally} {standing} recording={recording.clone()} seat={seat.clone()} send={send.clone()} />
        }),
    };
    html! {
        <main class="cabinet" data-game={status.game.name()} data-phase={<&str>::from(status.phase)}>
            if status.phase != Phase::Title {
                <GameBoard name={games::name(status.game, text)} mode={face.mode} size={face.size} turned={face.turned}
                    {score} board={content.clone()} />
                <Deck send={send.clone()} is_replay={status.pilot == Pilot::Replay} />
            }
            if let Some(overlay) = overlay {
                <Info outcome={status.outcome} aside={face.overlay_side}>{ overlay }</Info>
            }
            if let Some(score) = status.to_beat {
                { paragraph("transport", &fill(text.to_beat, &[("score", &score)])) }
            } else if status.pilot.is_watched() && status.phase != Phase::Title {
                <Transport speed={status.speed} position={status.position} is_live={status.phase.is_live()} {seat} {send} />
            }
            <p class="unseen" role="status" aria-live="polite">{ announcement }</p>
        </main>
    }
}

/// What a screen reader says whenever it changes.
fn announcement(
    status: &Status,
    face: &Face,
    verdict: &str,
    standing: Standing,
    text: &Text,
) -> String {
    let score = format!("{} {}.", text.score, face.tally(status.result.score));
    match status.phase {
        Phase::Title => String::new(),
        Phase::Countdown => status.countdown.unwrap_or_default().to_string(),
        Phase::Playing => format!("{} {score}", face.report),
        Phase::Paused => text.paused.into(),
        Phase::Over => {
            format!("{verdict}. {score} {}", if standing.is_new_best { text.new_best } else { "" })
        }
    }
}
