//! The snake's looks, which stars unlock. The style sheet has their colours and markings.

use yew::prelude::*;

use crate::progress::SKIN_STARS;
use crate::text::fill;
use crate::ui::components::Button;
use crate::ui::context::{use_save_data, use_text};

pub fn skin_class(skin: usize) -> String {
    format!("skin-{skin}")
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
                    <span class={classes!("swatch", skin_class(skin))}>
                        <svg viewBox="0 0 500 300" aria-hidden="true">
                            <path d="M70 220h100q50 0 50-50" />
                            <path d="M220 170v-40q0-50 50-50h140" />
                            <g class="marking"><path d="M70 220h100q50 0 50-50v-40q0-50 50-50h100" /></g>
                        </svg>
                    </span>
                </Button>
            }
        </div>
    }
}
