//! The level that a title starts.

use yew::prelude::*;

use super::ButtonRow;

#[derive(PartialEq, Properties)]
pub struct LevelCardProps {
    pub picture: Html,
    pub name: AttrValue,
    /// In small print.
    pub detail: Html,
    /// One control.
    pub children: Html,
}

#[component]
pub fn LevelCard(props: &LevelCardProps) -> Html {
    html! {
        <ButtonRow class="level-card">
            { props.picture.clone() }
            <p><span>{ &props.name }</span>{ " " }<small>{ props.detail.clone() }</small></p>
            { props.children.clone() }
        </ButtonRow>
    }
}
