//! The four arrows on the screen.

use strum::VariantArray;
use yew::prelude::*;

use super::icon::{Icon, IconKind};
use crate::engine::{Controller, Direction, Gesture};
use crate::platform::focus;
use crate::round::Action;
use crate::route::Named;
use crate::ui::context::{use_dispatcher, use_text};
use crate::view::labels::direction_name;

#[component]
pub fn DirectionPad() -> Html {
    let text = use_text();
    html! {
        <div class="direction-pad" role="group" aria-label={text.pad} data-own-pointer="">
            for &direction in Direction::VARIANTS {
                <Arrow {direction} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ArrowProps {
    direction: Direction,
}

/// Acts like an arrow key for as long as it is held.
#[component]
fn Arrow(&ArrowProps { direction }: &ArrowProps) -> Html {
    let on_gesture = use_dispatcher().send.reform(Action::Gesture);
    let text = use_text();
    let press = on_gesture.reform(move |_| Gesture::Press(Controller::First, direction));
    let release = on_gesture.reform(move |_| Gesture::Release(Controller::First, direction));
    let onclick = move |click: MouseEvent| {
        focus::release();
        // A screen reader clicks with no pointer behind it.
        if click.detail() == 0 {
            on_gesture.emit(Gesture::Swipe(Controller::First, direction));
        }
    };
    html! {
        <button
            type="button"
            class={direction.name()}
            aria-label={direction_name(direction, text)}
            tabindex="-1"
            {onclick}
            onpointerdown={press}
            onpointerup={&release}
            onpointerout={release}
        >
            <Icon kind={IconKind::Back} />
        </button>
    }
}
