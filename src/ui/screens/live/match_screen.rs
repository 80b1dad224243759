//! A live match on the page.

use by_address::ByAddress;
use yew::prelude::*;

use super::players::{Player, Players, players_of};
use super::result::LiveResult;
use crate::engine::Outcome;
use crate::input::Situation;
use crate::live::{Command, Flow, MatchView, RoomView};
use crate::round::{Action, Phase};
use crate::route::Named;
use crate::text::fill;
use crate::ui::components::{
    Button, ButtonRow, Countdown, Dialog, GameBoard, Info, Score, Sky, Toolbar, place_class,
};
use crate::ui::context::{
    Dispatcher, use_announcement, use_dispatcher, use_display_prefs, use_held_notices, use_text,
};
use crate::ui::games::{LiveView, PlaceRule};
use crate::ui::hooks::{use_live_input, use_primary_focus, use_sound};
use crate::view::announcement;
use crate::view::live::{about, winner_line};

#[derive(PartialEq, Properties)]
pub struct MatchScreenProps<G: LiveView> {
    pub live: MatchView<G>,
    pub room: RoomView<G>,
    pub step_fraction: Option<f64>,
    pub send: Callback<Command<G>>,
    pub on_leave: Callback<()>,
}

#[component]
pub fn MatchScreen<G: LiveView>(props: &MatchScreenProps<G>) -> Html {
    let MatchScreenProps { live: MatchView { round, flow, is_slow }, room, send, .. } = props;
    let prefs = use_display_prefs();
    let text = prefs.text();
    let (game, phase, own_seat) = (round.game(), round.phase(), round.seats().viewer());
    let has_dialog = phase == Phase::Over || room.is_paused;
    let board = use_node_ref();
    let dispatcher = use_commands(send.clone());
    // A match that is held for another player still takes gestures, so that no stray key presses a button.
    let situation = Situation::Round(if has_dialog { phase } else { Phase::Playing });
    use_live_input(situation, board.clone(), dispatcher.send.clone());
    let place = PlaceRule::of::<G>(&round.setup().config, None, None).place(prefs.place);
    use_sound(round, place, game.groove(), false);
    use_held_notices(!has_dialog);

    let info = G::board_info(round, prefs);
    let players = players_of(round, text);
    let score = players[own_seat].points;
    let others = players.iter().enumerate().filter(|&(seat, _)| seat != own_seat);
    let score_text =
        format!("{score}–{}", others.map(|(_, other)| other.points).max().unwrap_or(0));
    let winner = game.winner().filter(|_| phase == Phase::Over);
    let outcome =
        winner.map(|winner| if winner == own_seat { Outcome::Won } else { Outcome::Lost });
    let heading = winner.map(|winner| match &players[winner] {
        Player { name, is_replaced: true, .. } => fill(text.rival_wins_for, &[("name", name)]),
        Player { name, .. } => winner_line(name, winner == own_seat, text),
    });
    let (awaited, seconds) = match flow {
        Flow::Held { seats, seconds } => {
            let names = seats
                .iter()
                .filter(|&&seat| seat != own_seat)
                .map(|&seat| players[seat].name.clone());
            (about(names, text.waiting_for, text).or(Some(text.connecting.into())), *seconds)
        }
        _ => (None, None),
    };
    let count = if let &Flow::Resuming(count) = flow { Some(count) } else { game.countdown() };
    let report = announcement(&round.status(), &score_text, &info.report, None, text);
    use_announcement(
        heading.clone().or(awaited.clone().filter(|_| !room.is_paused)).unwrap_or(report),
    );

    let class =
        classes!("round-view", "live-match", place_class(place), winner.map(|_| "has-result"));
    html! {
        <ContextProvider<Dispatcher> context={dispatcher}>
            <main {class} data-game={G::ID.name()} data-phase={<&str>::from(phase)} data-place={place.to_string()}>
                <Sky {place} />
                <GameBoard game={G::ID} node_ref={board} width={info.width} height={info.height} takes_strokes={!has_dialog}>
                    <G::Board round={ByAddress(round.clone())} step_fraction={props.step_fraction} {place} />
                    <Score {score} {score_text} best=0 best_text={None::<AttrValue>} />
                </GameBoard>
                <Toolbar is_replay=false is_covered={has_dialog} />
                if let Some((winner, heading)) = winner.zip(heading) {
                    <Info {outcome} celebrates={winner == own_seat}>
                        <Dialog {heading} winner_class={players[winner].class.clone()}>
                            <Players players={players.clone()} />
                            <LiveResult<G> round={ByAddress(round.clone())} room={room.clone()} {send} on_leave={&props.on_leave} />
                        </Dialog>
                    </Info>
                } else if room.is_paused {
                    <Info><OwnPause {seconds} on_leave={&props.on_leave} /></Info>
                } else if let Some(awaited) = awaited {
                    <div class="hold" data-hold={seconds.unwrap_or_default().to_string()}>
                        <p>
                            <b>{ awaited }</b>
                            if let Some(seconds) = seconds {
                                <span class="quiet">{ fill(text.rival_takes_seat, &[("seconds", &seconds)]) }</span>
                            }
                        </p>
                    </div>
                } else if let Some(count) = count {
                    <div class="hold"><Countdown {count} /></div>
                }
                <div class="live-bar">
                    if *is_slow && phase.is_live() {
                        <p data-slow="">{ text.connection_is_slow }</p>
                    } else {
                        <Players {players} />
                    }
                </div>
            </main>
        </ContextProvider<Dispatcher>>
    }
}

/// Turns the actions of keys and buttons into commands. Restart asks for a rematch, and Quit leaves a result.
#[hook]
fn use_commands<G: LiveView>(send: Callback<Command<G>>) -> Dispatcher {
    let send = use_callback(send, |action, send| match action {
        Action::Gesture(gesture) => send.emit(Command::Gesture(gesture)),
        Action::Pause => send.emit(Command::Pause(true)),
        Action::Resume => send.emit(Command::Pause(false)),
        Action::Restart(_) => send.emit(Command::Rematch),
        Action::Quit => send.emit(Command::CloseResult),
        _ => {}
    });
    Dispatcher { send }
}

#[derive(PartialEq, Properties)]
struct OwnPauseProps {
    /// Until a rival takes the seat. `None` while nobody is waiting.
    seconds: Option<u32>,
    on_leave: Callback<()>,
}

#[component]
fn OwnPause(OwnPauseProps { seconds, on_leave }: &OwnPauseProps) -> Html {
    let text = use_text();
    let dispatcher = use_dispatcher();
    use_primary_focus(());
    html! {
        <Dialog heading={text.paused}>
            if let Some(seconds) = seconds {
                <p class="quiet">{ fill(text.rival_takes_your_seat, &[("seconds", seconds)]) }</p>
            }
            <ButtonRow><Button label={text.resume} shortcut="P" primary=true onclick={dispatcher.on(Action::Resume)} /></ButtonRow>
            <ButtonRow class="button-row minor"><Button label={text.leave_match} onclick={on_leave.reform(|_| ())} /></ButtonRow>
        </Dialog>
    }
}
