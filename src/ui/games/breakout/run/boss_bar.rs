//! A boss's health, over its head.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BossBarProps {
    pub label: AttrValue,
    pub health: u32,
    pub full: u32,
}

#[component]
pub fn BossBar(props: &BossBarProps) -> Html {
    html! {
        <div class="boss-bar" role="img" aria-label={&props.label}>
            for hit in 0..props.full {
                <i class={classes!((hit < props.health).then_some("left"))} />
            }
        </div>
    }
}
