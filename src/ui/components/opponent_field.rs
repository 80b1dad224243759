//! How well the computer plays, as a row of a menu.

use strum::VariantArray;
use yew::prelude::*;

use super::{ChoiceField, named};
use crate::engine::Strength;
use crate::ui::context::use_text;
use crate::view::labels::strength_name;

#[derive(PartialEq, Properties)]
pub struct OpponentFieldProps {
    pub chosen: Strength,
    pub on_choose: Callback<Strength>,
}

#[component]
pub fn OpponentField(&OpponentFieldProps { chosen, ref on_choose }: &OpponentFieldProps) -> Html {
    let text = use_text();
    let choices = named(Strength::VARIANTS.to_vec(), |strength| strength_name(strength, text));
    html! { <ChoiceField<Strength> label={text.opponent} {choices} {chosen} {on_choose} /> }
}
