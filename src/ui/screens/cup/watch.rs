//! Watching the best rounds on a board at once, or those of one player.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use crate::cup::{Heat, Runner, Table};
use crate::engine::{Game, Outcome, Standing};
use crate::games::snake::Pace;
use crate::route::GameId;
use crate::ui::components::{
    BackButton, Button, ButtonRow, Choices, GameBoard, IconKind, Sky, named, place_class,
};
use crate::ui::context::{use_display_prefs, use_text};
use crate::ui::games::{GameView, HeatBoard, cup_board_place};
use crate::ui::hooks::{use_is_hidden, use_menu_input, use_primary_focus, use_ticker};
use crate::view::cup::{board_title, player_labels};
use crate::view::standing::labelled_standing;

const SPEEDS: [u32; 3] = [1, 2, 4];

/// Whose rounds are played.
#[derive(Clone, Copy, PartialEq)]
pub enum Watched {
    Everyone,
    /// With the index of the entry.
    Player(usize),
}

#[derive(PartialEq, Properties)]
pub struct WatchPanelProps {
    pub table: Rc<Table>,
    pub watched: Watched,
    pub on_back: Callback<()>,
}

/// A heat as it is being shown.
struct Show {
    board: usize,
    heat: Rc<Heat>,
    speed: u32,
    is_paused: bool,
}

enum Action {
    Step,
    /// With the index of its board.
    Begin(usize, Heat),
    TogglePause,
    NextSpeed,
}

impl Reducible for Show {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let same = Self { heat: self.heat.clone(), ..*self };
        Rc::new(match action {
            Action::Step => Self { heat: Rc::new(self.heat.stepped()), ..same },
            Action::Begin(board, heat) => {
                Self { board, heat: Rc::new(heat), is_paused: false, ..same }
            }
            Action::TogglePause => Self { is_paused: !self.is_paused, ..same },
            Action::NextSpeed => Self {
                speed: SPEEDS.into_iter().find(|&next| next > self.speed).unwrap_or(1),
                ..same
            },
        })
    }
}

#[component]
pub fn WatchPanel(WatchPanelProps { table, watched, on_back }: &WatchPanelProps) -> Html {
    use_menu_input();
    use_primary_focus(());
    let prefs = use_display_prefs();
    let text = prefs.text();
    // What another tab does to the table meanwhile does not disturb the show.
    let table = Rc::<Table>::clone(&use_memo((), |()| table.clone()));
    let only = if let Watched::Player(index) = *watched { Some(index) } else { None };
    let names = use_memo((), |()| {
        Vec::from_iter(player_labels(&table, text).into_iter().map(AttrValue::from))
    });
    let boards = use_memo((), |()| Heat::boards(&table, only));
    let show = use_reducer(|| {
        let board = boards.first().copied().unwrap_or(0);
        Show { board, heat: Rc::new(Heat::new(&table, board, only)), speed: 1, is_paused: false }
    });
    let send = use_callback(show.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let begun = table.clone();
    let on_board = use_callback(send.clone(), move |board, send| {
        send.emit(Action::Begin(board, Heat::new(&begun, board, only)))
    });

    let Show { board, ref heat, speed, is_paused } = *show;
    let period = Pace::Steady.period(0) / speed;
    let is_hidden = use_is_hidden();
    let is_running = !(is_paused || is_hidden || heat.is_over());
    use_ticker(is_running.then_some(period), None, send.reform(|_| Action::Step));

    let place = cup_board_place(&table.cup.boards[board]);
    html! {
        <main class={classes!("watch-panel", place_class(place))}>
            <Sky {place} />
            <h1>{ board_title(&table.cup, board, text) }</h1>
            if let Some(Runner { game, .. }) = heat.runners.first() {
                <GameBoard game={GameId::Snake} width={game.board().width} height={game.board().height} turned={game.is_turned(prefs)}>
                    <HeatBoard heat={ByAddress(heat.clone())} names={names.clone()} {place} glide={period} />
                </GameBoard>
            }
            <ol class="runners">
                for (lane, runner) in heat.runners.iter().enumerate() {
                    <RunnerRow {lane} name={&names[runner.index]} standing={runner.game.standing()} outcome={runner.game.outcome()} />
                }
            </ol>
            <Controls {boards} {board} {speed} {is_paused} is_over={heat.is_over()} {on_back} {on_board} {send} />
        </main>
    }
}

#[derive(PartialEq, Properties)]
struct RunnerRowProps {
    /// Counted from 0.
    lane: usize,
    name: AttrValue,
    standing: Standing,
    outcome: Option<Outcome>,
}

/// The score so far, and at the end the result.
#[component]
fn RunnerRow(&RunnerRowProps { lane, ref name, standing, outcome }: &RunnerRowProps) -> Html {
    let text = use_text();
    let result = if outcome.is_some() {
        labelled_standing(standing, text)
    } else {
        standing.score.to_string()
    };
    html! {
        <li class={classes!(format!("lane-{}", lane + 1), outcome.map(<&str>::from))}><bdi>{ name }</bdi>{ " " }<b>{ result }</b></li>
    }
}

#[derive(PartialEq, Properties)]
struct ControlsProps {
    /// Those that have something to watch.
    boards: Rc<Vec<usize>>,
    board: usize,
    speed: u32,
    is_paused: bool,
    is_over: bool,
    on_back: Callback<()>,
    on_board: Callback<usize>,
    send: Callback<Action>,
}

#[component]
fn Controls(props: &ControlsProps) -> Html {
    let &ControlsProps { board, speed, is_paused, is_over, ref on_board, ref send, .. } = props;
    let text = use_text();
    let (label, icon, onclick) = match (is_over, is_paused) {
        (true, _) => (text.watch_again, IconKind::Play, on_board.reform(move |_| board)),
        (false, true) => (text.play_replay, IconKind::Play, send.reform(|_| Action::TogglePause)),
        (false, false) => (text.pause, IconKind::Pause, send.reform(|_| Action::TogglePause)),
    };
    html! {
        <div class="watch-controls">
            <ButtonRow>
                <BackButton on_back={&props.on_back} />
                <Button {label} {icon} primary=true {onclick} />
                <Button label={format!("{speed}×")} onclick={send.reform(|_| Action::NextSpeed)} />
            </ButtonRow>
            if props.boards.len() > 1 {
                <div data-row="">
                    <Choices<usize>
                        label={text.boards}
                        choices={named(props.boards.to_vec(), |board| (board + 1).to_string())}
                        chosen={board}
                        on_choose={on_board}
                    />
                </div>
            }
        </div>
    }
}
