//! The one kind of button. A builder rather than a component: it has no state to keep.

use yew::html::IntoPropValue;
use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Back,
    Close,
    Loud,
    Minus,
    Muted,
    Play,
    Plus,
    Pause,
}

impl Icon {
    pub fn view(self) -> Html {
        html! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d={self.path()} /></svg> }
    }

    /// Strokes on a 24 × 24 square.
    fn path(self) -> &'static str {
        match self {
            Self::Back => "M15 5l-7 7 7 7",
            Self::Loud => "M3 9v6h4l5 4V5L7 9zM16.5 9a4 4 0 0 1 0 6M19.5 6a8 8 0 0 1 0 12",
            Self::Muted => "M3 9v6h4l5 4V5L7 9zM17 9.5l5 5M22 9.5l-5 5",
            Self::Minus => "M5 12h14",
            Self::Plus => "M5 12h14M12 5v14",
            Self::Play => "M8 5v14l11-7z",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Pause => "M8 5v14M16 5v14",
        }
    }
}

pub struct Button {
    label: AttrValue,
    onclick: Callback<MouseEvent>,
    class: Option<&'static str>,
    icon: Option<Icon>,
    primary: bool,
    chosen: Option<bool>,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Self {
        Self { label: label.into(), onclick, class: None, icon: None, primary: false, chosen: None }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class: Some(class), ..self }
    }

    /// Shows the icon alone; the label is still read out.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The screen's default: it has the focus first, and Space presses it.
    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen: Some(chosen), ..self }
    }
}

impl From<Button> for Html {
    fn from(Button { label, onclick, class, icon, primary, chosen }: Button) -> Self {
        let name = icon.map(|_| label.clone());
        html! {
            <button type="button" {class} {onclick} aria-label={name.clone()} title={name}
                aria-pressed={chosen.map(|chosen| chosen.to_string())} data-primary={primary.then_some("")}>
                if let Some(icon) = icon {
                    { icon.view() }
                } else {
                    { with_key_caps(&label) }
                }
            </button>
        }
    }
}

impl IntoPropValue<Html> for Button {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

/// Draws each `[X]` as a key cap. The brackets stay in the text, and the style hides them.
fn with_key_caps(label: &str) -> Html {
    let pieces = label.split(['[', ']']).enumerate();
    pieces
        .map(|(index, piece)| match index % 2 {
            0 => Html::from(piece),
            _ => html! { <kbd><i>{ "[" }</i>{ piece }<i>{ "]" }</i></kbd> },
        })
        .collect()
}

/// Buttons side by side, as one row of a menu.
pub fn button_row(class: &'static str, buttons: Vec<Button>) -> Html {
    html! { <div {class} data-row="">{ for buttons }</div> }
}
