//! Holds one game's round. This is the only generic component, which keeps the download small.

use std::rc::Rc;

use yew::prelude::*;

use super::cabinet::Cabinet;
use super::cartridge::Cartridge;
use super::hooks::{Recording, use_prompt_effect};
use super::info::{Title, loading};
use super::opening;
use super::screen::Entry;
use super::shell::{Shell, use_shell};
use crate::engine::Game;
use crate::platform::clock;
use crate::round::{Action, Command, Loading, Phase, Round, Setup};
use crate::route::{GameId, Query, Route};

struct Slot<G: Game>(Rc<Round<G>>);

impl<G: Game> Reducible for Slot<G> {
    type Action = Action<G>;

    fn reduce(self: Rc<Self>, action: Action<G>) -> Rc<Self> {
        // Handing back the same `Rc` skips the render.
        self.0.reduce(action).map_or(self, |round| Rc::new(Self(Rc::new(round))))
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: Entry,
    /// The page was loaded on this entry.
    pub is_first: bool,
}

#[component]
pub fn Machine<G: Cartridge>(Props { entry, is_first }: &Props) -> Html {
    let shell = use_shell();
    let slot = use_reducer(|| Slot(Rc::new(Round::<G>::new(Setup::read(&Query::default()).0))));
    // Closures take the dispatcher: a handle would keep alive every state that it has seen.
    let dispatcher = slot.dispatcher();
    let send = use_callback(dispatcher.clone(), |command, dispatcher| {
        dispatcher.dispatch(Action::At(clock::now(), command))
    });
    use_prompt_effect(entry.clone(), |entry| {
        dispatcher.dispatch(opening::open(entry, *is_first, &shell))
    });

    let round = slot.0.clone();
    let content = match round.loading() {
        Some(progress) => loading(progress, shell.text()),
        None if round.phase() == Phase::Title => title(round.setup(), &shell, &send, dispatcher),
        None => G::board(&round, shell.viewer(), &send),
    };
    let (status, face) = (round.status(), round.game().face(shell.viewer()));
    let is_linked = matches!(entry, Entry::Recorded(..));
    let recording = Recording::new(move || round.snapshot());
    html! { <Cabinet {status} {face} {send} {content} {is_linked} {recording} /> }
}

fn title<G: Cartridge>(
    setup: &Setup<G>,
    shell: &Shell,
    send: &Callback<Command>,
    dispatcher: UseReducerDispatcher<Slot<G>>,
) -> Html {
    let choose = chooser(shell, G::ID, setup.extras());
    let resume = shell.callback(move |shell, _| {
        let round = shell.with_vault(|data| data.unfinished(G::ID));
        if let Some(action) = round.and_then(|round| opening::load(Loading::resuming(round), shell))
        {
            dispatcher.dispatch(action);
        }
    });
    let (menu, panels) =
        (G::menu(&setup.config, shell.text()), G::panels(&setup.config, shell, &choose));
    html! { <Title game={G::ID} {menu} {panels} {choose} {resume} extras={setup.extras()} {send} /> }
}

/// Opens the title with other options, and keeps the rest of the link.
fn chooser(shell: &Shell, game: GameId, extras: Query) -> Callback<Query> {
    shell.callback(move |shell, options: Query| {
        shell.adjust(&Route::Game(game, options.and(&extras)))
    })
}
