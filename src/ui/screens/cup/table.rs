//! A cup's table, and the ways to take it elsewhere.

use std::rc::Rc;

use yew::prelude::*;

use super::picture::TablePicture;
use crate::cup::{Placing, Table};
use crate::platform::files;
use crate::ui::components::{Button, PictureButton};
use crate::ui::context::use_text;
use crate::view::cup::{player_labels, result_texts};
use crate::view::cup_csv::csv;

#[derive(PartialEq, Properties)]
pub struct StandingsProps {
    pub table: Rc<Table>,
    /// With the index of an entry.
    pub on_watch: Callback<usize>,
    /// The index of an entry, and the reference to set to its row's button.
    pub returns_to: Option<(usize, NodeRef)>,
}

/// Each row is a button that plays that player's rounds.
#[component]
pub fn Standings(StandingsProps { table, on_watch, returns_to }: &StandingsProps) -> Html {
    let text = use_text();
    let labels = player_labels(table, text);
    let own = table.own().map(|own| own.id);
    let row = |placing: Placing| {
        let (index, points) = (placing.index, placing.total());
        let entry = &table.entries()[index];
        let is_own = Some(entry.id) == own;
        let label = if is_own && entry.name.is_empty() { text.you } else { &labels[index] };
        let results = result_texts(table, entry, text)
            .into_iter()
            .map(|result| result.map_or("–".into(), |result| result.replace(' ', "\u{a0}")));
        let button =
            returns_to.clone().filter(|(wanted, _)| *wanted == index).unwrap_or_default().1;
        html! {
            <li key={entry.id} class={classes!((placing.place == 1).then_some("first"))} data-player={entry.name.as_str().to_owned()} data-points={points.to_string()} data-row="">
                <button ref={button} type="button" aria-current={is_own.then_some("true")} onclick={on_watch.reform(move |_| index)}>
                    <i>{ placing.place }</i>{ " " }
                    <bdi>{ label }</bdi>{ " " }
                    <b>{ points }</b>{ " " }
                    <small>{ Vec::from_iter(results).join(" · ") }</small>
                </button>
            </li>
        }
    };
    html! {
        <ol class="standings" data-cup-table="" aria-label={text.table}>
            { for table.placings().into_iter().map(row) }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
pub struct ExportsProps {
    pub table: Rc<Table>,
}

#[component]
pub fn Exports(ExportsProps { table }: &ExportsProps) -> Html {
    let text = use_text();
    let exported = table.clone();
    let on_export = move |_| files::download("tricade-cup.csv", &csv(&exported, text));
    html! {
        <>
            <PictureButton file_name="tricade-cup.png"><TablePicture table={table.clone()} /></PictureButton>
            <Button label={text.export_csv} onclick={on_export} />
        </>
    }
}
