//! The one notice that can be on show.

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

/// Shows and dismisses notices.
#[derive(Clone, PartialEq)]
pub struct Notifier(UseStateSetter<Option<Notice>>);

impl Notifier {
    pub fn show(&self, notice: Notice) {
        self.0.set(Some(notice));
    }

    pub fn dismiss(&self) {
        self.0.set(None);
    }
}

#[component]
pub fn NoticeProvider(props: &ChildrenProps) -> Html {
    let notice = use_state_eq(|| None);
    html! {
        <ContextProvider<Notifier> context={Notifier(notice.setter())}>
            <ContextProvider<Option<Notice>> context={(*notice).clone()}>
                { props.children.clone() }
            </ContextProvider<Option<Notice>>>
        </ContextProvider<Notifier>>
    }
}

#[hook]
pub fn use_notifier() -> Notifier {
    use_context().expect("a NoticeProvider is above")
}

#[hook]
pub fn use_notice() -> Option<Notice> {
    use_context().expect("a NoticeProvider is above")
}
