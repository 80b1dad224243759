//! Runs the puzzle solver without holding up the page.

use std::ops::ControlFlow;

use yew::prelude::*;

use crate::games::snake::puzzle::{Finding, Search};
use crate::platform::tasks::Slices;

/// `None` until the search for this `subject` has ended. A new subject drops the search before it.
#[hook]
pub fn use_search<Subject, Begin>(subject: Subject, begin: Begin) -> Option<Finding>
where
    Subject: Clone + PartialEq + 'static,
    Begin: FnOnce(&Subject) -> Search + 'static,
{
    let answer = use_state(|| None);
    let set_answer = answer.setter();
    use_effect_with(subject.clone(), move |subject| {
        let (mut search, subject) = (begin(subject), subject.clone());
        let slices = Slices::run(move || {
            let Some(finding) = search.run_slice() else { return ControlFlow::Continue(()) };
            set_answer.set(Some((subject.clone(), finding)));
            ControlFlow::Break(())
        });
        move || drop(slices)
    });
    let (searched, finding) = (*answer).clone()?;
    (searched == subject).then_some(finding)
}
