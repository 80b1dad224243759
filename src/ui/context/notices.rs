//! The notices that are on show.

use std::rc::Rc;

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::codec::FormatError;
use crate::route::LinkError;
use crate::storage::StorageError;

/// Something to tell the player. `NoticeBar` puts it into words.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadLink(LinkError),
    Storage(StorageError),
    BadReplay(FormatError),
    BadBackup(FormatError),
    /// Another thing that went wrong, already in the player's language.
    Problem(String),
    /// Something that went right, already in the player's language.
    Success(String),
}

/// What has happened to storage, and the latest of the other notices.
#[derive(Clone, Default, PartialEq)]
pub struct Notices(pub Vec<Notice>);

/// A change to the notices.
pub enum NoticeAction {
    Show(Notice),
    Dismiss,
}

impl Reducible for Notices {
    type Action = NoticeAction;

    fn reduce(self: Rc<Self>, action: NoticeAction) -> Rc<Self> {
        let NoticeAction::Show(mut notice) = action else { return Rc::default() };
        let mut kept = Vec::new();
        for old in &self.0 {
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
        Rc::new(Self(kept))
    }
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
        assert_eq!(shown.0, [evicted(3), done("second")]);
    }
}
