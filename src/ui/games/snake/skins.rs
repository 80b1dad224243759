//! The snake's looks, which stars unlock. `styles/_skins.scss` has their colours and markings.

use yew::prelude::*;

use crate::text::Text;
use crate::ui::components::Button;
use crate::ui::context::{use_save_data, use_text};

/// The stars that each skin needs. The first is the usual look.
const STARS_NEEDED: [u32; 9] = [0, 3, 10, 20, 32, 45, 60, 75, 90];

pub fn skin_class(skin: usize) -> String {
    format!("skin-{skin}")
}

fn skin_name(skin: usize, text: &Text) -> &'static str {
    text.skin_names[skin]
}

/// The skin that going from `before` stars to `after` unlocks.
pub fn unlocked_between(before: u32, after: u32, text: &Text) -> Option<&'static str> {
    let skin = STARS_NEEDED.iter().position(|&needed| before < needed && needed <= after)?;
    Some(skin_name(skin, text))
}

#[component]
pub fn SkinPicker() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let stars = save_data.profile().journey_stars();
    let worn = save_data.settings().skin;
    let on_choose =
        Callback::from(move |skin| save_data.update_settings(|settings| settings.skin = skin));
    html! {
        <div class="tiles skins" role="group" aria-label={text.skins} data-row="">
            for (skin, needed) in STARS_NEEDED.into_iter().enumerate() {
                <Button
                    label={skin_name(skin, text)}
                    detail={(needed > stars).then(|| AttrValue::from(format!("★ {needed}")))}
                    chosen={(needed <= stars).then_some(skin == worn)}
                    disabled={needed > stars}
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
