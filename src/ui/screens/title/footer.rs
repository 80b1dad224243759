//! The ways from a title to the other screens.

use yew::prelude::*;

use crate::route::{Page, Route};
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, Icon, IconKind};
use crate::ui::context::{use_navigator, use_save_data, use_text};

#[derive(PartialEq, Properties)]
pub struct FooterProps {
    pub on_options: Callback<MouseEvent>,
}

#[component]
pub fn Footer(FooterProps { on_options }: &FooterProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let days = use_save_data().streak();
    let streak = (days > 0).then(|| AttrValue::from(fill(text.streak, &[("days", &days)])));
    html! {
        <ButtonRow class="footer">
            <Button label={text.options} onclick={on_options}><Icon kind={IconKind::Options} /></Button>
            <Button label={text.friends} onclick={navigator.link_to(Route::Page(Page::Cups))}><Icon kind={IconKind::Friends} /></Button>
            <Button class="today" label={text.daily} detail={streak} onclick={navigator.link_to(Route::Page(Page::Daily))}>
                <Icon kind={IconKind::Daily} />
            </Button>
            <Button label={text.more_menu} onclick={navigator.link_to(Route::Page(Page::More))}>
                <Icon kind={IconKind::More} />
            </Button>
        </ButtonRow>
    }
}
