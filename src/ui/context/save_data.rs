//! Saved data, with an index of it in state, so that views follow what is stored.

use std::cell::RefCell;
use std::rc::Rc;

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::{Notice, Notifier, use_notifier};
use crate::engine::Day;
use crate::platform::{clock, storage};
use crate::progress::Progress;
use crate::storage::{Profile, SaveData, SaveIndex, Settings};

/// The saved data. Renders read its index, and callbacks and effects change it through `update`.
#[derive(Clone)]
pub struct SaveDataHandle {
    data: Rc<RefCell<SaveData>>,
    index: Rc<SaveIndex>,
    publish: UseStateSetter<Option<SaveDataHandle>>,
    notifier: Notifier,
}

impl PartialEq for SaveDataHandle {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl SaveDataHandle {
    /// What was stored as of this render.
    pub fn index(&self) -> &SaveIndex {
        &self.index
    }

    pub fn profile(&self) -> &Profile {
        &self.index.profile
    }

    pub fn progress(&self) -> &Progress {
        &self.index.profile.progress
    }

    pub fn settings(&self) -> &Settings {
        &self.index.profile.settings
    }

    /// Days in a row with a daily challenge.
    pub fn streak(&self) -> usize {
        self.streak_on(clock::today())
    }

    pub fn streak_on(&self, day: Day) -> usize {
        self.progress().streak(day, clock::is_ahead_of_utc())
    }

    /// Fetches an item that is too large for the index, such as a replay.
    pub fn read<T>(&self, read: impl FnOnce(&SaveData) -> T) -> T {
        read(&self.data.borrow())
    }

    /// Changes the saved data, renders whatever shows it, and tells the player of any error.
    pub fn update<T>(&self, change: impl FnOnce(&mut SaveData) -> T) -> T {
        let mut data = self.data.borrow_mut();
        let result = change(&mut data);
        self.publish.set(Some(Self { index: Rc::new(data.index().clone()), ..self.clone() }));
        for error in data.take_errors() {
            self.notifier.show(Notice::Storage(error));
        }
        result
    }

    pub fn update_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.update(|data| data.update_profile(|profile| change(&mut profile.settings)));
    }

    pub fn toggle_mute(&self) {
        self.update_settings(|settings| settings.muted = !settings.muted);
    }
}

/// Shows nothing until storage has been opened. Opening may write, so it waits for an effect.
#[component]
pub fn SaveDataProvider(props: &ChildrenProps) -> Html {
    let notifier = use_notifier();
    let handle = use_state_eq(|| None);

    let publish = handle.setter();
    use_effect_with((), move |()| {
        let data = Rc::new(RefCell::new(SaveData::open(storage::open(), clock::today())));
        let handle = SaveDataHandle { data, index: Rc::default(), publish, notifier };
        handle.update(|_| ());
        let on_change = Callback::from(move |key: Option<String>| match key {
            Some(key) => handle.update(|data| data.refresh(&key)),
            None => handle.update(SaveData::refresh_all),
        });
        let listener = storage::on_change_in_other_tab(on_change);
        move || drop(listener)
    });

    html! {
        if let Some(context) = (*handle).clone() {
            <ContextProvider<SaveDataHandle> {context}>
                { props.children.clone() }
            </ContextProvider<SaveDataHandle>>
        }
    }
}

#[hook]
pub fn use_save_data() -> SaveDataHandle {
    use_context().expect("a SaveDataProvider is above")
}
