//! Which screen is on show, kept in step with the address bar.

use std::cell::RefCell;
use std::rc::Rc;

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::history::History;
use super::{Launch, Notifier, Screen, use_notifier};
use crate::live::{Invitation, LiveGameId};
use crate::platform::{entropy, location};
use crate::replay::Replay;
use crate::round::Snapshot;
use crate::route::{GameId, Page, Query, ReplayMode, Route};

/// The screen on show, and how the player came to it.
#[derive(Clone, PartialEq)]
pub struct Visit {
    /// 0 for the screen that the page was loaded on, and one more for each after it.
    pub number: u32,
    pub screen: Screen,
    /// An unfinished round opens in place of its title: as the page loads, and back from its settings.
    pub resumes: bool,
    /// It was opened from a pause.
    is_from_pause: bool,
    /// Where a screen without a game goes back to, if it was opened by a link.
    pub last_title: Route,
}

/// A change of screen or of address.
pub enum VisitAction {
    Show(Screen),
    ShowFromPause(Page),
    /// The title on show has been given other options.
    SetTitle(Route),
}

impl Visit {
    fn new(number: u32, screen: Screen, title_before: Route) -> Self {
        let last_title = match &screen {
            Screen::Game(game, Launch::Title(query) | Launch::Play(query)) => {
                Route::Game(*game, query.clone())
            }
            _ => title_before,
        };
        Self { number, screen, resumes: number == 0, is_from_pause: false, last_title }
    }
}

impl Reducible for Visit {
    type Action = VisitAction;

    fn reduce(self: Rc<Self>, action: VisitAction) -> Rc<Self> {
        let next = |screen| Self::new(self.number + 1, screen, self.last_title.clone());
        Rc::new(match action {
            VisitAction::Show(screen) => Self { resumes: self.is_from_pause, ..next(screen) },
            VisitAction::ShowFromPause(page) => {
                Self { is_from_pause: true, ..next(Screen::Page(page)) }
            }
            VisitAction::SetTitle(last_title) => Self { last_title, ..(*self).clone() },
        })
    }
}

/// Moves between screens.
#[derive(Clone)]
pub struct Navigator {
    history: Rc<RefCell<History>>,
    dispatcher: UseReducerDispatcher<Visit>,
    notifier: Notifier,
}

impl PartialEq for Navigator {
    fn eq(&self, other: &Self) -> bool {
        self.dispatcher == other.dispatcher
    }
}

impl Navigator {
    /// Goes to another screen, which the browser's Back leaves again.
    pub fn push(&self, route: &Route) {
        let fragment = route.to_string();
        self.history.borrow_mut().push(&fragment);
        self.show(&fragment);
    }

    /// Goes to another screen, in place of this one.
    pub fn replace(&self, route: &Route) {
        let fragment = route.to_string();
        self.history.borrow_mut().replace(&fragment);
        self.show(&fragment);
    }

    /// Stays on this screen, and gives it another address.
    pub fn set_address(&self, route: &Route) {
        self.history.borrow_mut().replace(&route.to_string());
    }

    /// As [`Self::set_address`], for the address of a title.
    pub fn set_title_address(&self, route: Route) {
        self.set_address(&route);
        self.dispatcher.dispatch(VisitAction::SetTitle(route));
    }

    /// Goes straight into a round, past its title.
    pub fn play(&self, game: GameId, link: Query) {
        self.push_screen(&Route::Game(game, link.clone()), Screen::Game(game, Launch::Play(link)));
    }

    /// As [`Self::play`], in place of this screen.
    pub fn play_instead(&self, game: GameId, link: Query) {
        self.replace_screen(
            &Route::Game(game, link.clone()),
            Screen::Game(game, Launch::Play(link)),
        );
    }

    /// Goes from a paused round to a screen whose way back leads into that round again.
    pub fn push_from_pause(&self, page: Page) {
        self.history.borrow_mut().push(&Route::Page(page).to_string());
        self.dispatcher.dispatch(VisitAction::ShowFromPause(page));
    }

    /// Goes one screen back. A screen that was opened by a link has none, and goes to `otherwise`.
    pub fn back(&self, otherwise: &Route) {
        if !self.history.borrow().back() {
            self.replace(otherwise);
        }
    }

    /// Goes back if that leads to `route`, and otherwise goes there in place of this screen.
    pub fn return_to(&self, route: &Route) {
        if location::entry().is_some_and(|entry| entry.follows(&route.to_string())) {
            self.back(route);
        } else {
            self.replace(route);
        }
    }

    /// Gives a screen's panel, such as its options, an entry in the history, so that the browser's
    /// Back closes it.
    pub fn set_panel_open(&self, is_open: bool) {
        let mut history = self.history.borrow_mut();
        if is_open { history.open_panel() } else { history.close_panel() }
    }

    /// As [`Self::set_panel_open`], for a panel that lies over its screen. It must close itself on Back.
    pub fn set_modal_open(&self, is_open: bool) {
        let mut history = self.history.borrow_mut();
        if is_open { history.open_modal() } else { history.close_panel() }
    }

    /// Opens an unfinished round in place of this screen, at the address that reopens it.
    pub fn resume(&self, round: Snapshot) {
        let game = round.summary.game;
        let route = match &round.rival {
            Some(rival) => Route::Recorded(ReplayMode::Race, rival.encode()),
            None => Route::Game(game, round.summary.link()),
        };
        self.replace_screen(&route, Screen::Game(game, Launch::Resume(Rc::new(round))));
    }

    /// Opens a replay that has been decoded from `code` already.
    pub fn watch(&self, code: String, replay: Replay) {
        self.notifier.dismiss();
        let screen =
            Screen::Game(replay.game, Launch::Recorded(ReplayMode::Replay, Rc::new(replay)));
        self.push_screen(&Route::Recorded(ReplayMode::Replay, code), screen);
    }

    /// Opens a new lobby.
    pub fn host(&self, game: LiveGameId) {
        let invitation = Invitation { game, secret: entropy::secret_bytes() };
        self.notifier.dismiss();
        self.push_screen(&invitation.route(), Screen::Live { invitation, is_new: true });
    }

    pub fn race(&self, rival: &Replay) {
        self.push(&Route::Recorded(ReplayMode::Race, rival.encode()));
    }

    /// A click handler that goes to `route`.
    pub fn link_to(&self, route: Route) -> Callback<MouseEvent> {
        let navigator = self.clone();
        Callback::from(move |_| navigator.push(&route))
    }

    /// For a screen that its address alone would not give. Notices stay, since a round holds them back
    /// until it pauses or ends.
    fn push_screen(&self, route: &Route, screen: Screen) {
        self.history.borrow_mut().push(&route.to_string());
        self.dispatcher.dispatch(VisitAction::Show(screen));
    }

    fn replace_screen(&self, route: &Route, screen: Screen) {
        self.set_address(route);
        self.dispatcher.dispatch(VisitAction::Show(screen));
    }

    /// A bad address shows the home screen, with a notice.
    fn show(&self, fragment: &str) {
        self.notifier.dismiss();
        let screen = Screen::at(fragment).unwrap_or_else(|notice| {
            self.notifier.show(notice);
            Screen::home()
        });
        self.dispatcher.dispatch(VisitAction::Show(screen));
    }
}

#[component]
pub fn NavigationProvider(props: &ChildrenProps) -> Html {
    let first_screen = use_memo((), |()| Screen::at(&location::fragment()));
    let visit = use_reducer(|| match &*first_screen {
        Ok(screen) => Visit::new(0, screen.clone(), Route::home()),
        // The home screen stands in for a bad address, so the page was not loaded on it.
        Err(_) => Visit::new(1, Screen::home(), Route::home()),
    });
    let navigator = Navigator {
        history: use_mut_ref(History::new),
        dispatcher: visit.dispatcher(),
        notifier: use_notifier(),
    };

    use_effect_with(navigator.clone(), move |navigator| {
        if let Err(notice) = &*first_screen {
            navigator.notifier.show(notice.clone());
        }
        // No screen opens with its panel, not even after a reload in that panel.
        navigator.set_panel_open(false);
        let navigator = navigator.clone();
        let listener = location::on_change(Callback::from(move |()| {
            let fragment = navigator.history.borrow_mut().follow_browser();
            if let Some(fragment) = fragment {
                navigator.show(&fragment);
            }
        }));
        move || drop(listener)
    });

    html! {
        <ContextProvider<Navigator> context={navigator}>
            <ContextProvider<Visit> context={(*visit).clone()}>
                { props.children.clone() }
            </ContextProvider<Visit>>
        </ContextProvider<Navigator>>
    }
}

#[hook]
pub fn use_navigator() -> Navigator {
    use_context().expect("a NavigationProvider is above")
}

#[hook]
pub fn use_visit() -> Visit {
    use_context().expect("a NavigationProvider is above")
}
