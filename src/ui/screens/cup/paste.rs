//! The field that takes a chat log, and the check of the results in it.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use by_address::ByAddress;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;
use yew_hooks::{use_latest, use_unmount};

use crate::cup::{Cup, Intake, LONGEST_PASTE, Table};
use crate::platform::focus;
use crate::platform::tasks::Slices;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::{Notice, use_back, use_notifier, use_save_data, use_text};
use crate::view::cup::report_lines;

type SharedIntake = ByAddress<Rc<RefCell<Intake>>>;

/// What stands under the field.
#[derive(Clone, PartialEq)]
enum Stage {
    Waiting,
    Checking(SharedIntake),
    Done { lines: Vec<String>, is_problem: bool },
}

#[derive(PartialEq, Properties)]
pub struct PasteProps {
    pub cup: Rc<Cup>,
}

#[component]
pub fn Paste(PasteProps { cup }: &PasteProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let notifier = use_notifier();
    let stage = use_state(|| Stage::Waiting);
    let field = use_node_ref();

    // Leaving the screen is as good as Cancel.
    let leaving = use_latest(((*stage).clone(), save_data.clone(), notifier.clone()));
    use_unmount(move || {
        if let (Stage::Checking(intake), save_data, notifier) = &*leaving.current() {
            save_data.update(|data| data.merge_table(&intake.borrow().table));
            notifier.show(Notice::Problem(text.check_cancelled.into()));
        }
    });
    let on_text = {
        let (stage, table) = (stage.clone(), save_data.index().table_of(cup));
        Callback::from(move |pasted: String| {
            if pasted.chars().nth(LONGEST_PASTE).is_some() {
                notifier
                    .show(Notice::Problem(fill(text.paste_too_long, &[("count", &LONGEST_PASTE)])));
            } else if let Stage::Checking(intake) = &*stage {
                intake.borrow_mut().push(&pasted);
            } else {
                let mut intake = Intake::new(Table::clone(&table));
                intake.push(&pasted);
                notifier.dismiss();
                stage.set(Stage::Checking(ByAddress(Rc::new(RefCell::new(intake)))));
            }
        })
    };
    // The text never enters the field, since laying out a long log there would freeze the page.
    let onpaste = {
        let on_text = on_text.clone();
        move |event: Event| {
            event.prevent_default();
            let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
            on_text
                .emit(data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default());
        }
    };
    // A phone's keyboard inserts its clipboard with no paste event.
    let oninput = move |event: InputEvent| {
        let field: HtmlTextAreaElement = event.target_unchecked_into();
        let inserted = field.value();
        field.set_value("");
        if inserted.chars().nth(1).is_some() {
            on_text.emit(inserted);
        }
    };
    let on_end = {
        let (set_stage, field) = (stage.setter(), field.clone());
        move |(intake, is_cancelled): (SharedIntake, bool)| {
            let Intake { table, report, .. } = &*intake.borrow();
            save_data.update(|data| data.merge_table(table));
            let mut lines = report_lines(report, text);
            if is_cancelled {
                lines.insert(0, text.check_cancelled.into());
                focus::focus_on(&field);
            } else if report.is_empty() {
                lines.push(text.no_results_found.into());
            }
            let is_problem = !report.skipped.is_empty() || report.is_empty() && !is_cancelled;
            set_stage.set(Stage::Done { lines, is_problem });
        }
    };
    html! {
        <div class="paste">
            <div data-row="">
                <textarea ref={field} data-cup-paste="" rows="1" placeholder={text.paste_here} aria-label={text.paste_here} {onpaste} {oninput} />
            </div>
            if let Stage::Checking(intake) = &*stage {
                <Checking intake={intake.clone()} {on_end} />
            } else if let Stage::Done { lines, is_problem } = &*stage {
                <div class="paste-report" role={if *is_problem { "alert" } else { "status" }}>
                    for line in lines {
                        <p>{ line }</p>
                    }
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CheckingProps {
    intake: SharedIntake,
    /// With whether it was cancelled.
    on_end: Callback<(SharedIntake, bool)>,
}

/// Runs the check for as long as it is on show.
#[component]
fn Checking(CheckingProps { intake, on_end }: &CheckingProps) -> Html {
    let text = use_text();
    let thousandths = use_state_eq(|| 0);
    let end = |is_cancelled| {
        let intake = intake.clone();
        on_end.reform(move |()| (intake.clone(), is_cancelled))
    };
    let (on_done, on_cancel, set_thousandths) = (end(false), end(true), thousandths.setter());
    use_back(on_cancel.clone());
    use_effect_with(intake.clone(), move |intake| {
        let intake = intake.clone();
        let work = Slices::run(move || {
            let flow = intake.borrow_mut().check_more();
            match flow {
                ControlFlow::Continue(()) => set_thousandths.set(intake.borrow().thousandths()),
                ControlFlow::Break(()) => on_done.emit(()),
            }
            flow
        });
        move || drop(work)
    });
    html! {
        <ButtonRow class="checking">
            <progress max="1000" value={thousandths.to_string()} aria-label={text.checking} />
            <Button label={text.cancel} onclick={on_cancel.reform(|_| ())} />
        </ButtonRow>
    }
}
