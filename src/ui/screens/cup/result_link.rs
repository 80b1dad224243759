//! Opening a player's result link: it is checked, and then its cup is shown.

use std::rc::Rc;

use yew::prelude::*;

use crate::cup::{Intake, Report, ResultLink, Table};
use crate::platform::tasks::Slices;
use crate::route::{Page, Route, Sent};
use crate::text::{Text, fill};
use crate::ui::components::PageLayout;
use crate::ui::context::{Notice, use_navigator, use_notifier, use_save_data, use_text};
use crate::view::challenge::friend_name;
use crate::view::cup::skip_cause;

#[derive(PartialEq, Properties)]
pub struct CupResultScreenProps {
    pub link: Rc<ResultLink>,
}

#[component]
pub fn CupResultScreen(CupResultScreenProps { link }: &CupResultScreenProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let (navigator, notifier) = (use_navigator(), use_notifier());
    use_effect_with(link.clone(), move |link| {
        let leave = move |route: Route, notice| {
            navigator.replace(&route);
            notifier.show(notice);
        };
        let table = match (save_data.index().cups.get(&link.cup_id), link.carried_cup()) {
            (Some(table), _) => Ok(Table::clone(table)),
            (None, Ok(Some(cup))) => Ok(Table::new(Rc::new(cup))),
            (None, Ok(None)) => Err(Notice::Problem(text.cup_missing.into())),
            (None, Err(error)) => Err(Notice::BadCode(Sent::Result, error)),
        };
        let work = match table {
            Ok(table) => {
                let (mut intake, link) =
                    (Intake::of_link(table, ResultLink::clone(link)), link.clone());
                Some(Slices::run(move || {
                    let flow = intake.check_more();
                    if flow.is_break() {
                        let Intake { table, report, .. } = &intake;
                        leave(table.cup.route(), notice_of(report, &link, text));
                        save_data.update(|data| data.merge_table(table));
                    }
                    flow
                }))
            }
            Err(notice) => {
                leave(Route::Page(Page::Cups), notice);
                None
            }
        };
        move || drop(work)
    });
    html! { <PageLayout heading={text.checking} parent={Page::Cups}><progress aria-label={text.checking} /></PageLayout> }
}

fn notice_of(report: &Report, link: &ResultLink, text: &Text) -> Notice {
    match report.skipped.first() {
        Some(&(reason, _)) => {
            Notice::Problem(fill(text.result_refused, &[("cause", &skip_cause(reason, text))]))
        }
        None => {
            let line = if report.repeats > 0 { text.result_known } else { text.result_added };
            Notice::Success(fill(line, &[("name", &friend_name(&link.entry.name, text))]))
        }
    }
}
