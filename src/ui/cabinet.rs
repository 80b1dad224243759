//! The frame that every game sits in. It joins the clock, the controls and the records to a round.

use yew::prelude::*;

use super::button::{Button, Icon};
use super::cartridge::{Face, game_name};
use super::game_board::GameBoard;
use super::hooks::{use_record, use_round_controls, use_ticker};
use super::info::{GameOver, Info, Paused};
use super::score::Score;
use super::shell::use_shell;
use crate::round::{Command, Phase, Status};
use crate::route::Named;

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
    let standing = use_record(status);
    use_ticker(status, send);
    use_round_controls(status.phase, send);

    let tally = AttrValue::from(face.tally(status.mark.score));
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
                <GameBoard name={game_name(status.game, text)} mode={face.mode} size={face.size} {score} board={content.clone()} />
                <div class="deck">
                    { Button::new(text.pause, send.reform(|_| Command::Pause)).icon(Icon::Pause) }
                </div>
            }
            if let Some(overlay) = overlay {
                <Info outcome={status.outcome}>{ overlay }</Info>
            }
        </main>
    }
}
