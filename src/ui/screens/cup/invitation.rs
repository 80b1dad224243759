//! A cup's invitation, as a link and as a QR code that fills the window.

use std::rc::Rc;

use yew::prelude::*;

use crate::cup::Cup;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, Icon, IconKind, LinkField, Modal, QrCode};
use crate::ui::context::use_text;
use crate::ui::hooks::{Message, use_share};
use crate::view::labels::given_name;

#[derive(PartialEq, Properties)]
pub struct InviteButtonProps {
    pub cup: Rc<Cup>,
    pub link: AttrValue,
}

#[component]
pub fn InviteButton(InviteButtonProps { cup, link }: &InviteButtonProps) -> Html {
    let text = use_text();
    let share = use_share();
    let is_open = use_state(|| false);
    let set_open = is_open.setter();
    let show = Callback::from(move |is_open| set_open.set(is_open));
    let caption = fill(text.cup_caption, &[("name", &given_name(&cup.name.to_string(), text))]);
    let message = Message::new(caption, link.to_string(), text);
    // The panel would hide the notice that says what became of the link.
    let close = show.clone();
    let on_share = share.send.reform(move |_| {
        close.emit(false);
        message.clone()
    });
    html! {
        <>
            <Button class="invite" label={text.invite} onclick={show.reform(|_| true)}><Icon kind={IconKind::Friends} /></Button>
            <LinkField link={share.uncopied} />
            if *is_open {
                <Modal class="of-invitation" heading={given_name(cup.name.as_str(), text)} on_close={show.reform(|()| false)}>
                    <QrCode {link} />
                    <ButtonRow><Button label={text.share_invitation} primary=true onclick={on_share} /></ButtonRow>
                </Modal>
            }
        </>
    }
}
