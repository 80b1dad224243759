//! The words of a match: who is who, the bouts taken, and who has won.

use yew::prelude::*;

use crate::engine::{Game, Playable, Seat};
use crate::games::snake::{BOUTS_TO_WIN, BoutPhase, SnakeGame};
use crate::platform::gamepad;
use crate::round::Round;
use crate::text::Text;
use crate::ui::context::{use_display_prefs, use_save_data};
use crate::ui::games::game_view::Shared;
use crate::view::labels::steering_keys;

/// Who has taken the bout that has just ended, in words, and that snake's seat.
pub fn bout_result(round: &Round<SnakeGame>, text: &Text) -> Option<(&'static str, Option<Seat>)> {
    let BoutPhase::Decided { winner } = round.game().arena()?.phase else { return None };
    let words = match winner {
        None => text.draw,
        Some(seat) if round.seats().local_seats() == [seat] => text.you_win,
        Some(seat) => for_seat(round.game(), seat, text.player_wins, text.rival_wins),
    };
    Some((words, winner))
}

/// Rivals are named for their markings, since a theme may change a colour. The first seat is always
/// a player's.
fn for_seat(
    game: &SnakeGame,
    seat: Seat,
    players: [&'static str; 2],
    rivals: [&'static str; 3],
) -> &'static str {
    if seat < game.seating().players { players[seat] } else { rivals[seat - 1] }
}

/// What has just happened, for the banner and for a screen reader.
pub fn news(round: &Round<SnakeGame>, text: &Text) -> Option<&'static str> {
    let arena = round.game().arena()?;
    if round.game().outcome().is_some() {
        return None;
    }
    bout_result(round, text)
        .map(|(words, _)| words)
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

    let names = (0..game.bodies().len())
        .map(|seat| for_seat(game, seat, text.player_names, text.rival_names));
    let snakes = || names.clone().zip(game.bodies()).enumerate();
    let winner = bout_result(round, text).and_then(|(_, winner)| winner);
    let label = |index: usize, name: &'static str| -> AttrValue {
        match players.iter().position(|&seat| seat == index) {
            None => name.into(),
            Some(_) if players.len() == 1 => text.you.into(),
            Some(player) if player < gamepads => format!("{} {}", text.gamepad, player + 1).into(),
            Some(0) if prefs.is_touch => text.lower_half.into(),
            Some(_) if prefs.is_touch => text.upper_half.into(),
            Some(0) => text.arrow_keys.into(),
            Some(_) => steering_keys(&save_data.settings().keymap).into(),
        }
    };
    html! {
        <>
            <p class="tag bout-tally" data-bout={arena.bout.to_string()}>
                for (index, (name, body)) in snakes() {
                    <span
                        class={classes!(seat(index), (!body.is_alive()).then_some("out"))}
                        role="img"
                        aria-label={format!("{name} {}", arena.wins[index])}
                        data-wins={arena.wins[index].to_string()}
                    >
                        for bout in 0..BOUTS_TO_WIN {
                            <i class={classes!((bout < arena.wins[index]).then_some("taken"))} />
                        }
                    </span>
                }
            </p>
            if arena.countdown().is_some() {
                for (index, (name, body)) in snakes() {
                    <p
                        class={classes!("name-tag", seat(index), players.contains(&index).then_some("own"))}
                        style={name_tag_style(game, body.cells[1])}
                    >
                        { label(index, name) }
                    </p>
                }
            } else if let Some(news) = news(round, text) {
                <p class={classes!("banner", winner.map(seat), arena.has_first_warning().then_some("warning"))}>{ news }</p>
            }
        </>
    }
}

/// The classes that give the colours of the snake with this index.
pub fn seat(index: usize) -> String {
    format!("seat seat-{}", index + 1)
}

/// A name stands a third of the way from its snake to the middle of the board.
fn name_tag_style(game: &SnakeGame, cell: usize) -> String {
    let (board, (x, y)) = (game.board(), game.board().position(cell));
    let percent = |at: usize| ((at * 100 + 50) * 2 / board.width + 50) / 3;
    format!("left:{}%;top:{}%", percent(x), percent(y))
}
