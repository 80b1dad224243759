//! The Friends screen: the way into live play, the cups of this device, and the way to make one.

mod candidates;
mod maker;

use std::rc::Rc;

use yew::prelude::*;

use self::maker::CupMaker;
use super::live::Invitations;
use crate::cup::Table;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, Confirm, PageLayout, RecordRow};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::games::CupBoardPicture;
use crate::ui::hooks::use_panel;
use crate::view::cup::extent;
use crate::view::labels::given_name;

#[component]
pub fn FriendsScreen() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let (maker, show_maker) = use_panel::<()>();
    let mut tables = Vec::from_iter(save_data.index().cups.values().cloned());
    tables.sort_by_key(|table| table.cup.name.as_str().to_lowercase());
    html! {
        if maker.is_some() {
            <CupMaker on_back={show_maker.reform(|()| None)} />
        } else {
            <PageLayout heading={text.friends} has_primary=true>
                <div class="scrolls cups">
                    <Invitations />
                    <h2>{ text.cups }</h2>
                    <p class="quiet">{ text.cups_hint }</p>
                    for table in tables {
                        <CupRow key={table.cup.id} table={table.clone()} />
                    }
                </div>
                <ButtonRow><Button label={text.new_cup} primary=true onclick={show_maker.reform(|_| Some(()))} /></ButtonRow>
            </PageLayout>
        }
    }
}

#[derive(PartialEq, Properties)]
struct CupRowProps {
    table: Rc<Table>,
}

#[component]
fn CupRow(CupRowProps { table }: &CupRowProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let cup = table.cup.clone();
    let name = given_name(cup.name.as_str(), text);
    let question = fill(text.ask_remove_cup, &[("name", &given_name(&cup.name.to_string(), text))]);
    let picture = html! { <CupBoardPicture board={cup.boards[0].clone()} /> };
    let on_open = navigator.link_to(cup.route());
    let on_confirm = move |_| save_data.update(|data| data.remove_cup(cup.id));
    html! {
        <RecordRow {name} detail={extent(table, text)} {picture}>
            <Button class="go" label={text.open} onclick={on_open} />
            <Confirm label={text.remove} {question} {on_confirm} is_in_row=true />
        </RecordRow>
    }
}
