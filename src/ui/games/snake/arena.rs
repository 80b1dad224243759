//! The words of a match: who is who, the bouts taken, and who has won.

use yew::prelude::*;

use crate::engine::Game;
use crate::games::snake::{Arena, BOUTS_TO_WIN, BoutPhase, SnakeGame};
use crate::platform::gamepad;
use crate::round::{Round, Seats};
use crate::text::Text;
use crate::ui::context::{use_display_prefs, use_save_data};
use crate::ui::games::game_view::Shared;
use crate::view::labels::steering_keys;

/// Who has taken the bout that has just ended.
pub fn bout_result(arena: &Arena, seats: &Seats<SnakeGame>, text: &Text) -> Option<&'static str> {
    match arena.phase {
        BoutPhase::Decided { winner: Some(winner) } if seats.local_seats() == [winner] => {
            Some(text.you_win)
        }
        BoutPhase::Decided { winner: Some(winner) } => Some(text.snake_wins[winner]),
        BoutPhase::Decided { winner: None } => Some(text.draw),
        BoutPhase::Countdown(_) | BoutPhase::Playing => None,
    }
}

/// What has just happened, for the banner and for a screen reader.
pub fn news(round: &Round<SnakeGame>, text: &Text) -> Option<&'static str> {
    let arena = round.game().arena()?;
    if round.game().outcome().is_some() {
        return None;
    }
    bout_result(arena, round.seats(), text)
        .or(arena.has_first_warning().then_some(text.walls_close_in))
}

#[derive(PartialEq, Properties)]
pub struct ArenaSignsProps {
    pub round: Shared<Round<SnakeGame>>,
}

#[component]
pub fn ArenaSigns(ArenaSignsProps { round }: &ArenaSignsProps) -> Html {
    let (game, players) = (round.game(), round.seats().local_seats());
    let prefs = use_display_prefs();
    let text = prefs.text();
    let save_data = use_save_data();
    let gamepads = *use_memo((), |()| gamepad::count());
    let Some(arena) = game.arena() else { return Html::default() };

    let colours = || text.snake_names.into_iter().zip(game.bodies()).enumerate();
    let label = |index: usize, colour: &'static str| -> AttrValue {
        match players.iter().position(|&seat| seat == index) {
            None => colour.into(),
            Some(_) if players.len() == 1 => text.you.into(),
            Some(player) if player < gamepads => format!("{} {}", text.gamepad, player + 1).into(),
            Some(0) if prefs.is_touch => text.lower_half.into(),
            Some(_) if prefs.is_touch => text.upper_half.into(),
            Some(0) => "↑ ← ↓ →".into(),
            Some(_) => steering_keys(&save_data.settings().keymap).into(),
        }
    };
    html! {
        <>
            <p class="tag bout-tally" data-bout={arena.bout.to_string()}>
                for (index, (colour, body)) in colours() {
                    <span
                        class={classes!(seat(index), (!body.is_alive()).then_some("out"))}
                        role="img"
                        aria-label={format!("{colour} {}", arena.wins[index])}
                        data-wins={arena.wins[index].to_string()}
                    >
                        { pips(arena.wins[index]) }
                    </span>
                }
            </p>
            if arena.countdown().is_some() {
                for (index, (colour, body)) in colours() {
                    <p
                        class={classes!("name-tag", seat(index), players.contains(&index).then_some("own"))}
                        style={name_tag_style(game, body.cells[1])}
                    >
                        { label(index, colour) }
                    </p>
                }
            } else if let Some(news) = news(round, text) {
                <p class={classes!("banner", arena.has_first_warning().then_some("warning"))}>{ news }</p>
            }
        </>
    }
}

/// The classes that give the colours of the snake with this index.
pub fn seat(index: usize) -> String {
    format!("seat seat-{}", index + 1)
}

fn pips(wins: u32) -> String {
    (0..BOUTS_TO_WIN).map(|bout| if bout < wins { '●' } else { '○' }).collect()
}

/// A name stands a third of the way from its snake to the middle of the board.
fn name_tag_style(game: &SnakeGame, cell: usize) -> String {
    let (board, (x, y)) = (game.board(), game.board().position(cell));
    let percent = |at: usize| ((at * 100 + 50) * 2 / board.width + 50) / 3;
    format!("left:{}%;top:{}%", percent(x), percent(y))
}
