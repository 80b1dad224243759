//! A link for a phone's camera.

use yew::prelude::*;

use crate::ui::context::use_text;
use crate::view::qr_code::qr_path;

/// The light modules that a scanner needs on each side.
const QUIET_ZONE: usize = 4;

#[derive(PartialEq, Properties)]
pub struct QrCodeProps {
    pub link: AttrValue,
}

#[component]
pub fn QrCode(QrCodeProps { link }: &QrCodeProps) -> Html {
    let text = use_text();
    let code = use_memo(link.clone(), |link| qr_path(link));
    let Some((width, d)) = Option::clone(&code) else {
        return html! { <p class="quiet">{ text.too_long_for_qr }</p> };
    };
    let side = width + 2 * QUIET_ZONE;
    html! {
        <svg class="qr-code" viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")} role="img" aria-label={text.qr_code}>
            <path {d} />
        </svg>
    }
}
