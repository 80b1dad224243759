//! The snake's looks, which stars unlock. The style sheet has their colours and markings.

use yew::prelude::*;

use crate::progress::SKIN_STARS;
use crate::text::fill;
use crate::ui::components::Button;
use crate::ui::context::{use_save_data, use_text};

pub fn skin_class(skin: usize) -> String {
    format!("skin-{skin}")
}

#[derive(PartialEq, Properties)]
pub struct SkinSwatchProps {
    pub skin: usize,
}

#[component]
pub fn SkinSwatch(&SkinSwatchProps { skin }: &SkinSwatchProps) -> Html {
    html! {
        <span class={classes!("swatch", skin_class(skin))}>
            <svg viewBox="0 0 500 300" aria-hidden="true">
                <use href="#swatch-body" />
                <g class="marking"><use href="#swatch-line" /></g>
                <use href="#swatch-head" />
            </svg>
        </span>
    }
}

#[component]
pub fn SkinPicker() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let is_open = |skin| save_data.progress().is_skin_open(skin);
    let worn = save_data.settings().skin;
    let on_choose = {
        let save_data = save_data.clone();
        Callback::from(move |skin| save_data.update_settings(|settings| settings.skin = skin))
    };
    html! {
        <div class="tiles skins" role="group" aria-label={text.skins} data-row="">
            for (skin, needed) in SKIN_STARS.into_iter().enumerate() {
                <Button
                    label={text.skin_names[skin]}
                    detail={(!is_open(skin)).then(|| AttrValue::from(fill(text.stars_needed, &[("count", &needed)])))}
                    chosen={is_open(skin).then_some(skin == worn)}
                    disabled={!is_open(skin)}
                    onclick={on_choose.reform(move |_| skin)}
                >
                    <SkinSwatch {skin} />
                </Button>
            }
        </div>
    }
}
