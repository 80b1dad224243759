//! Line icons.

use yew::prelude::*;

/// Which picture an [`Icon`] shows.
#[derive(Clone, Copy, PartialEq)]
pub enum IconKind {
    Back,
    Close,
    Loud,
    Minus,
    Muted,
    Pause,
    Play,
    Plus,
}

impl IconKind {
    /// Strokes on a 24 × 24 square.
    fn path(self) -> &'static str {
        match self {
            Self::Back => "M15 5l-7 7 7 7",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Loud => "M3 9v6h4l5 4V5L7 9zM16.5 9a4 4 0 0 1 0 6M19.5 6a8 8 0 0 1 0 12",
            Self::Minus => "M5 12h14",
            Self::Muted => "M3 9v6h4l5 4V5L7 9zM17 9.5l5 5M22 9.5l-5 5",
            Self::Pause => "M8 5v14M16 5v14",
            Self::Play => "M8 5v14l11-7z",
            Self::Plus => "M5 12h14M12 5v14",
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub kind: IconKind,
}

#[component]
pub fn Icon(props: &IconProps) -> Html {
    html! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d={props.kind.path()} /></svg> }
}
