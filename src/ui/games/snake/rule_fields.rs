//! The rows that Mix and the editor share.

use yew::prelude::*;

use crate::games::snake::{Edges, FOODS, Rules};
use crate::ui::components::{ChoiceField, named};
use crate::ui::context::use_text;
use crate::ui::games::MenuProps;

#[component]
pub fn EdgesField(&MenuProps { config: rules, ref on_choose }: &MenuProps<Rules>) -> Html {
    let text = use_text();
    html! {
        <ChoiceField<Edges>
            label={text.edges}
            choices={vec![(Edges::Wrap, text.wrap.into()), (Edges::Wall, text.walled.into())]}
            chosen={rules.edges}
            on_choose={on_choose.reform(move |edges| Rules { edges, ..rules })}
        />
    }
}

#[component]
pub fn FoodsField(&MenuProps { config: rules, ref on_choose }: &MenuProps<Rules>) -> Html {
    let text = use_text();
    html! {
        <ChoiceField<u32>
            label={text.foods}
            choices={named(FOODS, |count| count.to_string())}
            chosen={rules.foods}
            on_choose={on_choose.reform(move |foods| Rules { foods, ..rules })}
        />
    }
}
