//! The frame that every game sits in. It joins the clock, the controls and the records to a round.

use yew::prelude::*;

use super::cartridge::{Face, game_name};
use super::deck::Deck;
use super::game_board::GameBoard;
use super::hooks::sound::use_sound;
use super::hooks::{Standing, use_controls, use_record, use_ticker};
use super::info::{GameOver, Info, Paused};
use super::score::Score;
use super::shell::use_shell;
use super::transport::Transport;
use crate::round::{Command, Phase, Status};
use crate::route::Named;
use crate::text::Text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub status: Status,
    pub face: Face,
    pub send: Callback<Command>,
    /// The title screen or the game's board, as the phase has it.
    pub content: Html,
}

#[component]
pub fn Cabinet(Props { status, face, send, content }: &Props) -> Html {
    let text = use_shell().text();
    let send =
        &use_callback((send.clone(), face.turned), |command, (send, turned)| match command {
            Command::Gesture(gesture) if *turned => {
                send.emit(Command::Gesture(gesture.on_turned_board()))
            }
            _ => send.emit(command),
        });
    let standing = use_record(status);
    use_ticker(status, send);
    use_controls(status.phase, send);
    use_sound(status);

    let tally = AttrValue::from(face.tally(status.mark.score));
    let announcement = announcement(status, face, standing, text);
    let score =
        html! { <Score score={status.mark.score} tally={tally.clone()} best={standing.best} /> };
    let overlay = match status.phase {
        Phase::Title => Some(html! { <>{ content.clone() }{ score.clone() }</> }),
        Phase::Countdown => {
            status.countdown.map(|count| html! { <p class="count" key={count}>{ count }</p> })
        }
        Phase::Playing => None,
        Phase::Paused => Some(html! { <Paused {send} /> }),
        Phase::Over => {
            Some(html! { <GameOver verdict={face.verdict} {tally} {standing} {send} /> })
        }
    };
    html! {
        <main class="cabinet" data-game={status.game.name()} data-phase={<&str>::from(status.phase)}>
            if status.phase != Phase::Title {
                <GameBoard name={game_name(status.game, text)} mode={face.mode} size={face.size} turned={face.turned}
                    {score} board={content.clone()} />
                <Deck {send} />
                if status.pilot.is_watched() {
                    <Transport speed={status.speed} {send} />
                }
            }
            if let Some(overlay) = overlay {
                <Info outcome={status.outcome} aside={face.overlay_side}>{ overlay }</Info>
            }
            <p class="unseen" role="status" aria-live="polite">{ announcement }</p>
        </main>
    }
}

/// What a screen reader says whenever it changes.
fn announcement(status: &Status, face: &Face, standing: Standing, text: &Text) -> String {
    let score = format!("{} {}.", text.score, face.tally(status.mark.score));
    match status.phase {
        Phase::Title => String::new(),
        Phase::Countdown => status.countdown.unwrap_or_default().to_string(),
        Phase::Playing => format!("{} {score}", face.report),
        Phase::Paused => text.paused.into(),
        Phase::Over => format!(
            "{}. {score} {}",
            face.verdict,
            if standing.is_new_best { text.new_best } else { "" }
        ),
    }
}
