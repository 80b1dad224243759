//! The four arrows on the screen.

use strum::VariantArray;
use yew::prelude::*;

use super::icon::{Icon, IconKind};
use crate::engine::{Direction, Gesture, Player};
use crate::platform::focus;
use crate::route::Named;
use crate::ui::context::use_text;
use crate::view::labels::direction_name;

#[derive(PartialEq, Properties)]
pub struct DirectionPadProps {
    pub on_gesture: Callback<Gesture>,
}

#[component]
pub fn DirectionPad(props: &DirectionPadProps) -> Html {
    let text = use_text();
    html! {
        <div class="pad" role="group" aria-label={text.pad}>
            for &direction in Direction::VARIANTS {
                <Arrow {direction} on_gesture={&props.on_gesture} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ArrowProps {
    direction: Direction,
    on_gesture: Callback<Gesture>,
}

/// Acts like an arrow key for as long as it is held.
#[component]
fn Arrow(&ArrowProps { direction, ref on_gesture }: &ArrowProps) -> Html {
    let text = use_text();
    let press = on_gesture.reform(move |_| Gesture::Press(Player::First, direction));
    let release = on_gesture.reform(move |_| Gesture::Release(Player::First, direction));
    let on_gesture = on_gesture.clone();
    let onclick = move |click: MouseEvent| {
        focus::release();
        // A screen reader clicks with no pointer behind it.
        if click.detail() == 0 {
            on_gesture.emit(Gesture::Swipe(Player::First, direction));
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
