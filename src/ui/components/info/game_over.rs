//! The result, and the question whether to go again.

use std::rc::Rc;

use yew::prelude::*;
use yew_hooks::use_timeout;

use super::dialog::Dialog;
use super::share_buttons::ShareButtons;
use crate::engine::{Cue, Measure};
use crate::progress::Rating;
use crate::replay::Replay;
use crate::round::{Action, Pilot, Status};
use crate::ui::components::score::Figure;
use crate::ui::components::{Button, ButtonRow, Icon, IconKind, PrizeWon};
use crate::ui::context::{use_back, use_dispatcher, use_navigator, use_save_data, use_text};
use crate::ui::hooks::use_primary_focus;
use crate::ui::sounds::play_cue;
use crate::view::Verdict;
use crate::view::labels::{clock_time, precise_time};

/// For this many milliseconds the buttons ignore Space and taps that were meant for the game.
const INPUT_GUARD: u32 = 500;

#[derive(PartialEq, Properties)]
pub struct GameOverProps {
    pub status: Status,
    pub verdict: Verdict,
    pub score_text: AttrValue,
    /// `None` where rounds keep no best.
    pub best_text: Option<AttrValue>,
    /// In a round that is measured in moves.
    pub moves: Option<usize>,
    pub winner_class: Option<String>,
    pub can_be_raced: bool,
    /// The line that goes with its link.
    pub caption: String,
    pub replay: Rc<Replay>,
}

#[component]
pub fn GameOver(props: &GameOverProps) -> Html {
    let GameOverProps { status, verdict, score_text, best_text, moves, caption, replay, .. } =
        props;
    let dispatcher = use_dispatcher();
    use_back(dispatcher.on(Action::Quit));
    let text = use_text();

    let navigator = use_navigator();
    let takes_input = use_state(|| false);
    let setter = takes_input.setter();
    use_timeout(move || setter.set(true), INPUT_GUARD);
    use_primary_focus(*takes_input);
    let loudness = use_save_data().settings().loudness();
    use_effect_with(*takes_input && verdict.is_new_best, move |&celebrates| {
        if celebrates {
            play_cue(Cue::Best, 0, loudness);
        }
    });

    let (taken_label, taken, is_long) = match moves {
        Some(moves) => (text.moves, moves.to_string(), true),
        None if status.standing.measure == Measure::Time => {
            (text.time, precise_time(status.elapsed), true)
        }
        None => (text.time, clock_time(status.elapsed), false),
    };
    let question = if status.pilot.is_watched() { text.ask_watch_again } else { text.ask_restart };
    html! {
        <Dialog heading={verdict.heading} winner_class={props.winner_class.clone()}>
            if let Some(Rating { prize, rank: rank @ 1.., .. }) = verdict.rating {
                <PrizeWon {prize} {rank} />
            }
            <div class={classes!("result", is_long.then_some("long"))}>
                <p><Figure label={text.score} value={score_text} /></p>
                if let Some(value) = best_text {
                    <p><Figure label={text.best} {value} /></p>
                }
                <p><Figure label={taken_label} value={taken} /></p>
            </div>
            <div class="remarks">
                if verdict.is_new_best {
                    <p class="new-best"><Icon kind={IconKind::Star} />{ text.new_best }</p>
                }
                if let Some(news) = &verdict.news {
                    <p class="news" role="status">{ news }</p>
                }
                for remark in &verdict.remarks {
                    <p>{ remark }</p>
                }
            </div>
            <div class="answers" inert={!*takes_input}>
                if let Some((label, next)) = verdict.onward.clone() {
                    <ButtonRow>
                        <Button {label} primary=true onclick={move |_| navigator.play_instead(next.game(), next.query())} />
                    </ButtonRow>
                }
                <p class="question">{ question }</p>
                <ButtonRow>
                    <Button
                        label={text.yes}
                        shortcut="Y"
                        primary={verdict.onward.is_none()}
                        onclick={dispatcher.on_start(Action::Restart)}
                    />
                    <Button label={text.no} shortcut="N" onclick={dispatcher.on(Action::Quit)} />
                </ButtonRow>
                <ShareButtons
                    replay={replay.clone()}
                    caption={caption.clone()}
                    is_replay={status.pilot == Pilot::Replay}
                    can_be_raced={props.can_be_raced}
                />
            </div>
        </Dialog>
    }
}
