//! What every screen shares: the profile, the language, navigation and notices.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::hooks::use_prompt_effect;
use super::notice::Notice;
use super::screen::{Entry, Screen};
use crate::games::breakout::levels::LevelSet;
use crate::platform::{device, location, storage};
use crate::route::{Query, Route};
use crate::storage::{Profile, SaveData};
use crate::text::{Language, Text};

#[derive(Clone, PartialEq)]
pub struct ShellState {
    pub screen: Screen,
    /// The page was loaded on this screen.
    pub is_first: bool,
    /// Where the other screens go back to.
    pub last_game: Route,
    pub notice: Option<Notice>,
}

pub enum ShellAction {
    Visit(String),
    Notify(Option<Notice>),
    /// The data or the device has changed.
    Redraw,
}

impl ShellState {
    fn visiting(fragment: &str, last_game: Route) -> Self {
        let (screen, notice) = match Screen::at(fragment) {
            Ok(screen) => (screen, None),
            Err(notice) => (Screen::home(), Some(notice)),
        };
        let last_game = match &screen {
            Screen::Game(game, Entry::Title(query)) => Route::Game(*game, Query::clone(query)),
            _ => last_game,
        };
        Self { screen, is_first: false, last_game, notice }
    }
}

impl Reducible for ShellState {
    type Action = ShellAction;

    fn reduce(self: Rc<Self>, action: ShellAction) -> Rc<Self> {
        Rc::new(match action {
            ShellAction::Visit(fragment) => Self::visiting(&fragment, self.last_game.clone()),
            ShellAction::Notify(notice) => Self { notice, ..Self::clone(&self) },
            ShellAction::Redraw => Self::clone(&self),
        })
    }
}

/// Who is looking, as far as that changes what is shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewer {
    pub language: Language,
    pub touch: bool,
    pub portrait: bool,
}

impl Viewer {
    pub fn text(self) -> &'static Text {
        self.language.text()
    }
}

#[derive(Clone)]
pub struct Shell(Rc<Services>);

struct Services {
    viewer: Viewer,
    profile: Rc<Profile>,
    data: Rc<RefCell<SaveData>>,
    dispatcher: UseReducerDispatcher<ShellState>,
}

impl PartialEq for Shell {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0.profile, &other.0.profile) && self.0.viewer == other.0.viewer
    }
}

impl Shell {
    pub fn text(&self) -> &'static Text {
        self.0.viewer.text()
    }

    pub fn viewer(&self) -> Viewer {
        self.0.viewer
    }

    pub fn toggle_mute(&self) {
        self.update(&|profile| profile.settings.muted ^= true);
    }

    /// The profile as of this render.
    pub fn profile(&self) -> &Profile {
        &self.0.profile
    }

    pub fn update(&self, change: &dyn Fn(&mut Profile)) {
        self.with_vault(|data| data.update_profile(change));
    }

    pub fn with_vault<T>(&self, work: impl FnOnce(&mut SaveData) -> T) -> T {
        let result = work(&mut self.0.data.borrow_mut());
        self.report_vault();
        result
    }

    pub fn level_sets(&self) -> Vec<Rc<LevelSet>> {
        self.with_vault(SaveData::level_sets)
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

    pub fn link_to(&self, route: Route) -> Callback<MouseEvent> {
        self.callback(move |shell, _| shell.go(&route))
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
        let trouble = self.0.data.borrow_mut().take_error();
        match trouble {
            Some(trouble) => self.notify(Notice::Storage(trouble)),
            None if Rc::ptr_eq(self.0.data.borrow().profile(), &self.0.profile) => {}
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
    let state = use_reducer(|| {
        let state = ShellState::visiting(&location::fragment(), Route::home());
        ShellState { is_first: state.notice.is_none(), ..state }
    });
    let data = use_mut_ref(|| SaveData::open(storage::open()));
    let profile = data.borrow().profile().clone();
    let language =
        profile.settings.language.unwrap_or_else(|| Language::preferred(&device::languages()));
    let viewer = Viewer { language, touch: device::is_touch(), portrait: device::is_portrait() };
    let shell = Shell(Rc::new(Services { viewer, profile, data, dispatcher: state.dispatcher() }));

    let (mounted, dispatcher) = (shell.clone(), state.dispatcher());
    use_prompt_effect((), move |()| {
        mounted.report_vault();
        let redraw = dispatcher.clone();
        (
            device::on_change(move || redraw.dispatch(ShellAction::Redraw)),
            location::on_change(move || {
                dispatcher.dispatch(ShellAction::Visit(location::fragment()))
            }),
            storage::on_change_in_other_tab(move || mounted.with_vault(SaveData::refresh_profile)),
        )
    });
    (shell, state)
}
