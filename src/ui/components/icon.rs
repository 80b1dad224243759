//! Line icons.

use yew::prelude::*;

/// Which picture an [`Icon`] shows.
#[derive(Clone, Copy, PartialEq)]
pub enum IconKind {
    Back,
    Close,
    Eraser,
    Fill,
    Flag,
    Flee,
    Flip,
    Fog,
    Gold,
    Key,
    Lock,
    Loud,
    Minus,
    Mirror,
    Muted,
    Pause,
    Play,
    Plus,
    Poison,
    Portal,
    Redo,
    Undo,
    Walls,
}

impl IconKind {
    /// Strokes on a 24 × 24 square.
    fn path(self) -> &'static str {
        match self {
            Self::Back => "M15 5l-7 7 7 7",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Eraser => "M9 20l-6-6L13 4l8 8-8 8H9h12M8 9l8 8",
            Self::Fill => "M8 2l9 9-7 7-7-7 7-7M3 11h14M20 16q4 5 0 5t0-5",
            Self::Flag => "M6 22V3l14 5.5L6 14",
            Self::Flee => "M16 6l6 6-6 6-6-6zM2 12h4M4 7h4M4 17h4",
            Self::Flip => "M4 8h16l-4-4M20 16H4l4 4",
            Self::Fog => "M3 7h12M19 7h2M3 12h3M10 12h11M3 17h10M17 17h4",
            Self::Gold => "M12 2l3 7h7l-5.5 5 2 7.5L12 17l-6.5 4.5 2-7.5L2 9h7z",
            Self::Key => "M11 12a4.5 4.5 0 1 0 0 .1M11 12h11v5M17 12v4",
            Self::Lock => "M4 11h16v11H4zM7 11V7a5 5 0 0 1 10 0v4M12 15v3",
            Self::Loud => "M3 9v6h4l5 4V5L7 9zM16.5 9a4 4 0 0 1 0 6M19.5 6a8 8 0 0 1 0 12",
            Self::Minus => "M5 12h14",
            Self::Mirror => "M12 3v18M8 7v10H2zM16 7v10h6z",
            Self::Muted => "M3 9v6h4l5 4V5L7 9zM17 9.5l5 5M22 9.5l-5 5",
            Self::Pause => "M8 5v14M16 5v14",
            Self::Play => "M8 5v14l11-7z",
            Self::Plus => "M5 12h14M12 5v14",
            Self::Poison => "M7 17a8.5 8.5 0 1 1 10 0v5H7zM8.5 10v1.5M15.5 10v1.5M12 19v3",
            Self::Portal => "M11 7a4.5 4.5 0 1 0 0 .1M22 17a4.5 4.5 0 1 0 0 .1M16 5h3v3M8 19H5v-3",
            Self::Redo => "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
            Self::Undo => "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
            Self::Walls => "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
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
