//! A perk's picture, in the colour of its family.

use yew::prelude::*;

use crate::games::breakout::run::Perk;
use crate::route::Named;
use crate::ui::components::Art;

#[derive(PartialEq, Properties)]
pub struct PerkIconProps {
    pub perk: Perk,
    #[prop_or_default]
    pub is_locked: bool,
    /// What lies over it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn PerkIcon(PerkIconProps { perk, is_locked, children }: &PerkIconProps) -> Html {
    let family = format!("family-{}", perk.card().family.name());
    html! {
        <span class={classes!("perk-icon", family, is_locked.then_some("locked"))} aria-hidden="true">
            <Art name={format!("perk-{}", perk.name())} class="icon" />
            { children.clone() }
        </span>
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::ui::components::ArtSheets;
    use crate::ui::testing::Mounted;

    #[wasm_bindgen_test]
    async fn every_perk_is_drawn() {
        let page = Mounted::new(html! { <ArtSheets /> }).await;
        for perk in Perk::VARIANTS {
            assert_eq!(page.count(&format!("symbol#perk-{}", perk.name())), 1, "{perk:?}");
        }
    }
}
