//! What every screen shares: the profile, the language, navigation and notices.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::notice::Notice;
use crate::platform::{location, storage};
use crate::profile::{Profile, Vault};
use crate::route::Route;
use crate::text::{ENGLISH, Text};

#[derive(Clone, PartialEq)]
pub struct ShellState {
    pub route: Route,
    pub notice: Option<Notice>,
}

pub enum ShellAction {
    Visit(String),
    Notify(Option<Notice>),
    /// The vault has changed.
    Redraw,
}

impl ShellState {
    fn visiting(fragment: &str) -> Self {
        match Route::parse(fragment) {
            Ok(route) => Self { route, notice: None },
            Err(error) => Self { route: Route::home(), notice: Some(Notice::Link(error)) },
        }
    }
}

impl Reducible for ShellState {
    type Action = ShellAction;

    fn reduce(self: Rc<Self>, action: ShellAction) -> Rc<Self> {
        Rc::new(match action {
            ShellAction::Visit(fragment) => Self::visiting(&fragment),
            ShellAction::Notify(notice) => Self { notice, ..Self::clone(&self) },
            ShellAction::Redraw => Self::clone(&self),
        })
    }
}

#[derive(Clone)]
pub struct Shell(Rc<Services>);

struct Services {
    profile: Rc<Profile>,
    vault: Rc<RefCell<Vault>>,
    dispatcher: UseReducerDispatcher<ShellState>,
}

impl PartialEq for Shell {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0.profile, &other.0.profile)
    }
}

impl Shell {
    pub fn text(&self) -> &'static Text {
        &ENGLISH
    }

    /// The profile as of this render.
    pub fn profile(&self) -> &Profile {
        &self.0.profile
    }

    pub fn update(&self, change: &dyn Fn(&mut Profile)) {
        self.with_vault(|vault| vault.update(change));
    }

    pub fn with_vault<T>(&self, work: impl FnOnce(&mut Vault) -> T) -> T {
        let result = work(&mut self.0.vault.borrow_mut());
        self.report_vault();
        result
    }

    pub fn notify(&self, notice: Notice) {
        self.0.dispatcher.dispatch(ShellAction::Notify(Some(notice)));
    }

    pub fn dismiss(&self) {
        self.0.dispatcher.dispatch(ShellAction::Notify(None));
    }

    /// Goes to another screen, which Back leaves again.
    pub fn go(&self, route: &Route) {
        self.visit(route, location::push);
    }

    /// Changes this screen's options, without a step in the history.
    pub fn adjust(&self, route: &Route) {
        self.visit(route, location::replace);
    }

    /// A callback that is given this shell.
    pub fn callback<T>(&self, act: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let shell = self.clone();
        Callback::from(move |value| act(&shell, value))
    }

    fn visit(&self, route: &Route, record: fn(&str)) {
        let fragment = route.to_string();
        record(&fragment);
        self.0.dispatcher.dispatch(ShellAction::Visit(fragment));
    }

    fn report_vault(&self) {
        let trouble = self.0.vault.borrow_mut().take_trouble();
        match trouble {
            Some(trouble) => self.notify(Notice::Storage(trouble)),
            None => self.0.dispatcher.dispatch(ShellAction::Redraw),
        }
    }
}

#[hook]
pub fn use_shell() -> Shell {
    use_context().expect("App provides the shell")
}

#[hook]
pub fn use_shell_state() -> (Shell, UseReducerHandle<ShellState>) {
    let state = use_reducer(|| ShellState::visiting(&location::fragment()));
    let vault = use_mut_ref(|| Vault::open(storage::open()));
    let profile = vault.borrow().profile().clone();
    let shell = Shell(Rc::new(Services { profile, vault, dispatcher: state.dispatcher() }));

    let (mounted, dispatcher) = (shell.clone(), state.dispatcher());
    use_effect_with((), move |()| {
        mounted.report_vault();
        let listeners = [
            location::on_change(move || {
                dispatcher.dispatch(ShellAction::Visit(location::fragment()))
            }),
            storage::on_change_in_other_tab(move || mounted.with_vault(Vault::refresh)),
        ];
        move || drop(listeners)
    });
    (shell, state)
}
