//! Every round that can be continued.

use std::rc::Rc;

use yew::prelude::*;

use crate::storage::{MOST_UNFINISHED, UnfinishedRound};
use crate::text::fill;
use crate::ui::components::{Button, PageLayout, RecordRow};
use crate::ui::context::{use_save_data, use_text};
use crate::ui::games::describe_round;
use crate::ui::hooks::use_continue;
use crate::view::labels::game_name;
use crate::view::standing::moves_text;

#[component]
pub fn UnfinishedScreen() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    html! {
        <PageLayout heading={text.unfinished_rounds}>
            <div class="scrolls">
                for round in save_data.index().continuable() {
                    <UnfinishedRow key={round.name.as_str()} round={round.clone()} />
                }
            </div>
            <p class="quiet">{ fill(text.unfinished_limit, &[("count", &MOST_UNFINISHED)]) }</p>
        </PageLayout>
    }
}

#[derive(PartialEq, Properties)]
struct UnfinishedRowProps {
    round: Rc<UnfinishedRound>,
}

#[component]
fn UnfinishedRow(UnfinishedRowProps { round }: &UnfinishedRowProps) -> Html {
    let text = use_text();
    let detail = describe_round(&round.summary, use_save_data().index(), text);
    let score = if round.is_puzzle() {
        moves_text(round.steps as u32, text)
    } else {
        round.summary.result.score.to_string()
    };
    let onclick = {
        let round = round.clone();
        use_continue().reform(move |_| round.clone())
    };
    html! {
        <RecordRow name={game_name(round.summary.game, text)} {detail} {score}>
            <Button class="go" label={text.continue_round} {onclick} />
        </RecordRow>
    }
}
