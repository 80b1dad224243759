//! A line about the puzzle, and its Undo, Hint and Restart.

use yew::prelude::*;

use super::{Button, Icon, IconKind};
use crate::platform::focus;
use crate::round::{Action, Advice};
use crate::ui::context::{use_dispatcher, use_display_prefs};

#[derive(PartialEq, Properties)]
pub struct PuzzleBarProps {
    pub line: AttrValue,
    pub advice: Option<Advice>,
    pub has_moved: bool,
    /// What a hint costs, in small print. `None` where there is no hint.
    pub cost_of_hint: Option<&'static str>,
    /// A panel is on show.
    pub is_covered: bool,
}

#[component]
pub fn PuzzleBar(
    &PuzzleBarProps { ref line, advice, has_moved, cost_of_hint, is_covered }: &PuzzleBarProps,
) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let dispatcher = use_dispatcher();
    // With the focus on a button, Space would press it again.
    let unfocusing = |onclick: Callback<MouseEvent>| {
        onclick.reform(|click| {
            focus::release();
            click
        })
    };
    let has_gamepad = prefs.gamepads > 0;
    let [undo_key, hint_key, restart_key] =
        if has_gamepad { [Some("B"), Some("X"), None] } else { ["Z", "H", "R"].map(Some) };
    let is_undo_advised = matches!(advice, Some(Advice::Go { undo: 1.., .. }));
    html! {
        <div class={classes!("puzzle-bar", is_covered.then_some("covered"))}>
            <p class={classes!(advice.map(|_| "advice"))}>{ line }</p>
            <Button class={classes!(is_undo_advised.then_some("advised"))} label={text.undo_move} shortcut={undo_key} disabled={!has_moved} onclick={unfocusing(dispatcher.on(Action::Undo))}>
                <Icon kind={IconKind::Undo} />
            </Button>
            if let Some(detail) = cost_of_hint {
                <Button label={text.hint} shortcut={hint_key} {detail} onclick={unfocusing(dispatcher.on(Action::AskForAdvice))}>
                    <Icon kind={IconKind::Hint} />
                </Button>
            }
            <Button label={text.restart} shortcut={restart_key} disabled={!has_moved} onclick={unfocusing(dispatcher.on_start(Action::Restart))}>
                <Icon kind={IconKind::Restart} />
            </Button>
        </div>
    }
}
