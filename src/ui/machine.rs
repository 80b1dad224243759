//! Holds one game's round. This is the only generic component, which keeps the download small.

use std::rc::Rc;

use yew::prelude::*;

use super::cabinet::Cabinet;
use super::cartridge::Cartridge;
use super::hooks::use_prompt_effect;
use super::info::Title;
use super::notice::Notice;
use super::shell::{Shell, use_shell};
use crate::engine::{Game, Options};
use crate::platform::clock;
use crate::round::{Action, Phase, Round, Setup};
use crate::route::{Query, Route};

impl<G: Game> Reducible for Round<G> {
    type Action = Action<G>;

    fn reduce(self: Rc<Self>, action: Action<G>) -> Rc<Self> {
        // Handing back the same `Rc` skips the render.
        self.after(action).map_or(self, Rc::new)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub query: Query,
}

#[component]
pub fn Machine<G: Cartridge>(Props { query }: &Props) -> Html {
    let shell = use_shell();
    let text = shell.text();
    let round = use_reducer(|| Round::<G>::new(Setup::read(query).0));

    // Closures take the dispatcher: a handle would keep alive every state that it has seen.
    let send = use_callback(round.dispatcher(), |command, dispatcher| {
        dispatcher.dispatch(Action::At(clock::now(), command));
    });

    let dispatcher = round.dispatcher();
    use_prompt_effect(query.clone(), |query| {
        dispatcher.dispatch(Action::Open(read_link(query, &shell)))
    });

    let setup = round.setup();
    let content = if round.phase() == Phase::Title {
        let menu = G::menu(&setup.config, text);
        let extras = setup.extras();
        let choose = shell.callback(move |shell, options: Query| {
            shell.adjust(&Route::Game(G::ID, options.and(&extras)))
        });
        let panels = G::panels(&setup.config, &shell, &choose);
        html! { <Title game={G::ID} {menu} {panels} {choose} extras={setup.extras()} send={send.clone()} /> }
    } else {
        G::board(&round, shell.viewer(), &send)
    };
    html! { <Cabinet status={round.status()} face={round.game().face(shell.viewer())} {send} {content} /> }
}

/// A bare link opens the options last chosen. A link for one particular round leaves those alone.
fn read_link<G: Cartridge>(query: &Query, shell: &Shell) -> Setup<G> {
    let last = shell.profile().last_options(G::ID);
    let (mut setup, error) = Setup::<G>::read(if query.is_empty() { &last } else { query });
    let lasting = setup.config.lasting();
    match error {
        Some(error) => shell.notify(Notice::Link(error)),
        None if query.is_empty() || !setup.extras().is_empty() || lasting == last => {}
        None => shell.update(&|profile| profile.remember_options(G::ID, &lasting)),
    }
    G::personalise(&mut setup.config, shell);
    setup
}
