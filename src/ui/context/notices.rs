//! The notices that are on show.

use std::rc::Rc;

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::codec::FormatError;
use crate::route::{LinkError, Sent};
use crate::storage::StorageError;

/// Something to tell the player. `NoticeBar` puts it into words.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadLink(LinkError),
    MissingSet,
    Storage(StorageError),
    BadReplay(FormatError),
    BadCode(Sent, FormatError),
    BadBackup(FormatError),
    /// Another thing that went wrong, already in the player's language.
    Problem(String),
    /// Something that went right, already in the player's language.
    Success(String),
}

/// The notices, and whether they are waiting to be shown.
#[derive(Clone, Default, PartialEq)]
pub struct Notices {
    /// What has happened to storage, and the latest of the other notices.
    pub list: Vec<Notice>,
    /// A round is live, and nothing may cover its board.
    pub is_held: bool,
}

/// A change to the notices.
pub enum NoticeAction {
    Show(Notice),
    Dismiss,
    Hold(bool),
}

impl Reducible for Notices {
    type Action = NoticeAction;

    fn reduce(self: Rc<Self>, action: NoticeAction) -> Rc<Self> {
        let mut notices = Self::clone(&self);
        match action {
            NoticeAction::Show(notice) => notices.list = with_notice(&self.list, notice),
            NoticeAction::Dismiss => notices.list.clear(),
            NoticeAction::Hold(is_held) => {
                notices.is_held = is_held;
                // Good news is stale by the next pause.
                notices.list.retain(|notice| !(is_held && matches!(notice, Notice::Success(_))));
            }
        }
        Rc::new(notices)
    }
}

fn with_notice(list: &[Notice], mut notice: Notice) -> Vec<Notice> {
    let mut kept = Vec::new();
    for old in list {
        match (old, &mut notice) {
            (
                Notice::Storage(StorageError::ReplaysEvicted(before)),
                Notice::Storage(StorageError::ReplaysEvicted(count)),
            ) => *count += before,
            (old, new) if old == new => {}
            (Notice::Storage(_), _) | (_, Notice::Storage(_)) => kept.push(old.clone()),
            _ => {}
        }
    }
    kept.push(notice);
    kept
}

/// Shows and dismisses notices.
#[derive(Clone, PartialEq)]
pub struct Notifier(UseReducerDispatcher<Notices>);

impl Notifier {
    pub fn show(&self, notice: Notice) {
        self.0.dispatch(NoticeAction::Show(notice));
    }

    pub fn dismiss(&self) {
        self.0.dispatch(NoticeAction::Dismiss);
    }
}

#[component]
pub fn NoticeProvider(props: &ChildrenProps) -> Html {
    let notices = use_reducer_eq(Notices::default);
    html! {
        <ContextProvider<Notifier> context={Notifier(notices.dispatcher())}>
            <ContextProvider<Notices> context={(*notices).clone()}>
                { props.children.clone() }
            </ContextProvider<Notices>>
        </ContextProvider<Notifier>>
    }
}

#[hook]
pub fn use_notifier() -> Notifier {
    use_context().expect("a NoticeProvider is above")
}

#[hook]
pub fn use_notices() -> Notices {
    use_context().expect("a NoticeProvider is above")
}

/// Keeps notices out of sight for as long as `is_held`.
#[hook]
pub fn use_held_notices(is_held: bool) {
    let Notifier(dispatcher) = use_notifier();
    use_effect_with(is_held, move |&is_held| {
        dispatcher.dispatch(NoticeAction::Hold(is_held));
        move || dispatcher.dispatch(NoticeAction::Hold(false))
    });
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn news_of_storage_adds_up_and_no_other_notice_hides_it() {
        let evicted = |count| Notice::Storage(StorageError::ReplaysEvicted(count));
        let done = |what: &str| Notice::Success(what.into());
        let shown = [evicted(2), done("first"), evicted(1), done("second")]
            .into_iter()
            .map(NoticeAction::Show)
            .fold(Rc::default(), Notices::reduce);
        assert_eq!(shown.list, [evicted(3), done("second")]);
    }
}
