//! The signs of a match: who is who, the bouts taken, and what has just happened.

use yew::prelude::*;

use super::rivals::RivalFace;
use crate::games::snake::{BOUTS_TO_WIN, Board, Body, SnakeGame};
use crate::round::{Phase, Round};
use crate::ui::context::{use_display_prefs, use_save_data};
use crate::ui::games::game_view::Shared;
use crate::view::labels::steering_keys;
use crate::view::snake::arena::{bout_result, latest_call, name, news};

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
    let gamepads = prefs.gamepads;
    let Some(arena) = game.arena() else { return Html::default() };

    let names = (0..game.bodies().len()).map(|seat| name(round, seat, text));
    let call = latest_call(round, text).filter(|_| round.phase() != Phase::Over);

    let snakes = || names.clone().zip(game.bodies()).enumerate();
    let winner = bout_result(round, text).and_then(|(_, winner)| winner);
    let label = |index: usize, name: String| -> AttrValue {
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
            <p class="tag bout-tally" >
                for (index, (name, body)) in snakes() {
                    <span
                        class={classes!(seat_class(index), (!body.is_alive()).then_some("out"))}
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
                        class={classes!("name-tag", seat_class(index), players.contains(&index).then_some("own"))}
                        style={name_tag_style(game.board(), body)}
                    >
                        <RivalFace character={game.character(index)} />
                        <span>
                            { label(index, name) }
                            if let Some(character) = game.character(index).filter(|_| arena.lineup.habits) {
                                <small>{ text.rival_habits[character as usize] }</small>
                            }
                        </span>
                    </p>
                }
            } else if let Some(news) = news(round, text) {
                <p class={classes!("banner", winner.map(seat_class), arena.has_first_warning().then_some("warning"))}>
                    <RivalFace character={winner.and_then(|seat| game.character(seat))} />{ news }
                </p>
            }
            // It stands where the warning does, which matters more.
            if let Some(call) = call.filter(|_| !arena.has_first_warning()) {
                <p class={classes!("call-out", seat_class(call.subject))}>
                    <RivalFace character={game.character(call.subject)} />{ call.line }
                </p>
            }
        </>
    }
}

/// The classes that give the colours of the snake with this index.
pub fn seat_class(index: usize) -> String {
    format!("seat seat-{}", index + 1)
}

/// A name stands between its snake and the top or the bottom edge, whichever is nearer.
fn name_tag_style(board: &Board, body: &Body) -> String {
    let [(head_x, head_y), (tail_x, tail_y)] =
        [body.head(), body.tail()].map(|cell| board.position(cell));
    let percent = |at: usize| (at * 100 + 50) / board.width;
    let across = percent(head_x.midpoint(tail_x)).clamp(22, 78);
    let down = if head_y < board.height / 2 {
        percent(head_y.min(tail_y)) - 9
    } else {
        percent(head_y.max(tail_y)) + 9
    };
    format!("left:{across}%;top:{down}%")
}
