//! One cup: its boards to play, its invitation, and its table.

mod boards;
mod invitation;
mod paste;
mod picture;
mod result_link;
mod table;
mod watch;

use std::rc::Rc;

use yew::prelude::*;

use self::boards::Boards;
use self::invitation::InviteButton;
use self::paste::Paste;
pub use self::result_link::CupResultScreen;
use self::table::{Exports, Standings};
use self::watch::{WatchPanel, Watched};
use crate::cup::{Cup, Table};
use crate::platform::{focus, location};
use crate::route::Page;
use crate::ui::components::{Button, ButtonRow, HiddenLink, Icon, IconKind, PageLayout, QrCode};
use crate::ui::context::{use_save_data, use_text};
use crate::ui::hooks::use_panel;
use crate::view::labels::given_name;

#[derive(PartialEq, Properties)]
pub struct CupScreenProps {
    pub cup: Rc<Cup>,
}

/// Opening it saves the cup.
#[component]
pub fn CupScreen(CupScreenProps { cup }: &CupScreenProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let table = save_data.index().table_of(cup);
    let (watched, watch) = use_panel::<Watched>();
    // Watching takes the screen's place, and the focus returns to the button that began it.
    let last_watched = use_state_eq(|| None);
    let opener = use_node_ref();
    let set_last = last_watched.setter();
    use_effect_with((watched, opener.clone()), move |(watched, opener)| match watched {
        Some(_) => set_last.set(*watched),
        None => focus::focus_on(opener),
    });
    let (everyone_ref, returns_to) = match *last_watched {
        Some(Watched::Everyone) => (opener, None),
        Some(Watched::Player(index)) => (NodeRef::default(), Some((index, opener))),
        None => (NodeRef::default(), None),
    };
    let link = AttrValue::from(location::link(&cup.route()));
    use_effect_with((cup.clone(), save_data.settings().name.clone()), move |(cup, name)| {
        let rename = |table: &mut Table| {
            if let Some(name) = name.clone() {
                table.rename_own(name);
            }
        };
        save_data.update(|data| data.update_cup(cup, rename));
    });

    if let Some(watched) = watched {
        return html! { <WatchPanel {table} {watched} on_back={watch.reform(|()| None)} /> };
    }
    let name = given_name(cup.name.as_str(), text);
    let invite = html! { <InviteButton cup={cup.clone()} link={&link} /> };
    html! {
        <PageLayout heading={name} beside_heading={invite} has_primary=true parent={Page::Cups}>
            <div class="scrolls cup">
                <Boards table={table.clone()} />
                <section>
                    <h2>{ text.table }</h2>
                    <Paste cup={cup.clone()} />
                    if table.entries().is_empty() {
                        <div class="first-invitation">
                            <QrCode link={&link} />
                            <p class="quiet">{ text.no_results_yet }</p>
                        </div>
                    } else {
                        <ButtonRow>
                            <Button node_ref={everyone_ref} label={text.watch_everyone} onclick={watch.reform(|_| Some(Watched::Everyone))}>
                                <Icon kind={IconKind::Watch} />
                            </Button>
                            <Exports table={table.clone()} />
                        </ButtonRow>
                    }
                    <p class="quiet">{ text.proof_hint }</p>
                    <Standings {table} {returns_to} on_watch={watch.reform(|index| Some(Watched::Player(index)))} />
                    <p class="quiet">{ text.points_hint }</p>
                </section>
                <HiddenLink marker="data-cup-link" link={link} label={text.invitation_link} />
            </div>
        </PageLayout>
    }
}
