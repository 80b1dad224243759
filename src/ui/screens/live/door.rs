//! What a lobby's link shows to a device that has no seat in it.

use yew::prelude::*;

use crate::route::Page;
use crate::text::Text;
use crate::ui::components::{CardPicture, PageLayout, game_class};
use crate::ui::context::use_text;
use crate::ui::games::LiveView;
use crate::ui::hooks::use_primary_focus;

#[derive(PartialEq, Properties)]
pub struct DoorProps {
    /// Otherwise Back is the default button.
    pub has_primary: bool,
    pub children: Html,
}

#[component]
pub fn Door<G: LiveView>(&DoorProps { has_primary, ref children }: &DoorProps) -> Html {
    let text = use_text();
    use_primary_focus(has_primary);
    html! {
        <PageLayout heading={heading::<G>(text)} {has_primary} parent={Page::Cups}>
            <div class={classes!("door", game_class(G::ID))}>
                <CardPicture picture={G::PICTURE} />
                <div>{ children.clone() }</div>
            </div>
        </PageLayout>
    }
}

pub fn heading<G: LiveView>(text: &Text) -> String {
    format!("{} · {}", text.live_play, G::live_name(text))
}
