//! The result: a heading, one big number, and what to do next.

use yew::prelude::*;

use crate::engine::{Cue, Measure, Place};
use crate::progress::Rating;
use crate::round::{Action, Status};
use crate::text::Text;
use crate::ui::components::{Dialog, Figure, Icon, IconKind, Meter, PrizeWon};
use crate::ui::context::{use_back, use_dispatcher, use_save_data, use_text};
use crate::ui::hooks::{use_input_guard, use_primary_focus};
use crate::ui::sounds::{Heard, play_cue};
use crate::view::Verdict;
use crate::view::labels::{clock_time, precise_time};

#[derive(PartialEq, Properties)]
pub struct GameOverProps {
    pub status: Status,
    pub verdict: Verdict,
    pub place: Place,
    pub score_text: AttrValue,
    /// `None` where rounds keep no best.
    pub best_text: Option<AttrValue>,
    /// In a round that is measured in moves.
    pub moves: Option<usize>,
    /// A score that the round fell short of.
    pub missed_goal: Option<u32>,
    pub winner_class: Option<String>,
    /// What the game shows of the round.
    pub recap: Html,
    /// The buttons.
    pub children: Html,
}

#[component]
pub fn GameOver(props: &GameOverProps) -> Html {
    let &GameOverProps { ref status, ref verdict, place, .. } = props;
    let dispatcher = use_dispatcher();
    use_back(dispatcher.on(Action::Quit));
    let text = use_text();
    let takes_input = use_input_guard();
    use_primary_focus(takes_input);
    let loudness = use_save_data().settings().loudness();
    use_effect_with(takes_input && verdict.is_new_best, move |&celebrates| {
        if celebrates {
            play_cue(Heard::in_the_middle(Cue::Best, place), loudness);
        }
    });
    html! {
        <Dialog heading={verdict.heading} overline={verdict.overline} winner_class={props.winner_class.clone()}>
            <div class="outcome">
                if let Some(Rating { prize, rank: rank @ 1.., .. }) = verdict.rating {
                    <PrizeWon {prize} {rank} />
                }
                <div class="result">
                    for (label, value) in figures(props, text) {
                        <p><Figure {label} {value} /></p>
                    }
                </div>
                if let Some(goal) = props.missed_goal {
                    <Meter share={f64::from(status.score) / f64::from(goal)} label={format!("{}/{goal}", status.score)} />
                }
                <div class="remarks">
                    if verdict.is_new_best {
                        <p class="new-best"><Icon kind={IconKind::Star} />{ text.new_best }</p>
                    }
                    for remark in &verdict.remarks {
                        <p>{ remark }</p>
                    }
                </div>
                { props.recap.clone() }
            </div>
            <div class="answers" inert={!takes_input}>{ props.children.clone() }</div>
        </Dialog>
    }
}

/// Labels and values. The first is the big one, which is the one that ranks the round.
fn figures(props: &GameOverProps, text: &Text) -> Vec<(&'static str, AttrValue)> {
    let Status { standing, elapsed, .. } = props.status;
    let score = (text.score, props.score_text.clone());
    let taken = match props.moves {
        Some(moves) => (text.moves, moves.to_string().into()),
        None if standing.measure == Measure::Time => (text.time, precise_time(elapsed).into()),
        None => (text.time, clock_time(elapsed).into()),
    };
    let is_ranked_by_taken =
        standing.tiebreak.is_some() && matches!(standing.measure, Measure::Moves | Measure::Time);
    let (big, small) = if is_ranked_by_taken { (taken, score) } else { (score, taken) };
    let best = props.best_text.clone().map(|best| (text.best, best));
    [big].into_iter().chain(best).chain([small]).collect()
}
