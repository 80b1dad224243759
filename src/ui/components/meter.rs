//! A bar that fills or drains.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct MeterProps {
    /// How full it is, from 0 to 1.
    pub share: f64,
    /// What it says to a screen reader.
    pub label: AttrValue,
    /// Marks, each with its place as `--at`.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Meter(MeterProps { share, label, children }: &MeterProps) -> Html {
    html! {
        <div class="meter" role="img" aria-label={label}>
            <div><i style={format!("translate:{:.1}%", (share - 1.0) * 100.0)} /></div>
            { children.clone() }
        </div>
    }
}
