//! What a screen reader says during a round.

use yew::html::ChildrenProps;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
struct Announcer(UseStateSetter<String>);

/// An invisible paragraph that is read out whenever its words change. A screen reader ignores one
/// that appears together with its words, so it must be on the page before the round is.
#[component]
pub fn LiveRegion(props: &ChildrenProps) -> Html {
    let words = use_state_eq(String::new);
    html! {
        <ContextProvider<Announcer> context={Announcer(words.setter())}>
            { props.children.clone() }
            <p class="unseen" role="status" aria-live="polite">{ &*words }</p>
        </ContextProvider<Announcer>>
    }
}

#[hook]
pub fn use_announcement(words: String) {
    let Announcer(announcer) = use_context().expect("a LiveRegion is above");
    use_effect_with(words, move |words| {
        announcer.set(words.clone());
        move || announcer.set(String::new())
    });
}
