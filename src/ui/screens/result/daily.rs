//! What the result of a daily challenge adds: the try, the streak, and the day's other games.

use strum::VariantArray;
use yew::prelude::*;

use crate::engine::Feat;
use crate::platform::clock;
use crate::round::{Daily, Round};
use crate::route::GameId;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, Medal};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::games::GameView;
use crate::ui::hooks::use_today;
use crate::view::daily::{DailyResult, daily_name, time_to_next};
use crate::view::labels::game_name;
use crate::view::snake::directness::squares;

/// `None` unless the round counted as the day's challenge.
#[hook]
pub fn use_daily_result<G: GameView>(round: &Round<G>) -> Option<DailyResult> {
    let save_data = use_save_data();
    let summary = round.summary();
    let squares = use_memo(round.id(), |_| summary.is_daily.then(|| squares(&round.replay())));
    let daily = Daily::of(G::ID, summary.day);
    Some(DailyResult {
        squares: Option::clone(&squares)?,
        daily,
        config: summary.config()?,
        standing: round.game().standing(),
        try_number: save_data.progress().tries(daily).map(|tries| tries.count),
        streak: save_data.streak_on(daily.day),
    })
}

#[derive(PartialEq, Properties)]
pub struct DailyFactsProps {
    pub result: DailyResult,
}

#[component]
pub fn DailyFacts(DailyFactsProps { result }: &DailyFactsProps) -> Html {
    let text = use_text();
    let mut facts = vec![daily_name(result.daily, text)];
    facts.extend(result.facts(text));
    // A round that has run past midnight has no next one to wait for.
    if use_today() == result.daily.day {
        facts.push(time_to_next(clock::minutes_to_tomorrow(), text));
    }
    html! {
        <div class="daily-facts">
            if !result.squares.is_empty() {
                <p class="squares" role="img" aria-label={text.squares_hint} title={text.squares_hint}>
                    for &square in &result.squares {
                        <i class={<&str>::from(square)} />
                    }
                </p>
            }
            <p>
                for fact in facts {
                    <span>{ fact }</span>{ " " }
                }
            </p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct OtherDailiesProps {
    pub played: GameId,
}

/// Today's challenges in the other games, with the medals that they have brought so far.
#[component]
pub fn OtherDailies(&OtherDailiesProps { played }: &OtherDailiesProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let today = use_today();
    let on_play = |game| {
        let (navigator, link) =
            (navigator.clone(), save_data.profile().link_to(Daily::of(game, today)));
        Callback::from(move |_| navigator.play_instead(game, link.clone()))
    };
    html! {
        <ButtonRow class="button-row minor other-dailies">
            for &game in GameId::VARIANTS.iter().filter(|&&game| game != played) {
                <Button label={fill(text.todays_game, &[("game", &game_name(game, text))])} onclick={on_play(game)}>
                    if let rank @ 1.. = save_data.progress().rank(Feat::Daily(game, today)) {
                        <Medal {rank} />
                    }
                </Button>
            }
        </ButtonRow>
    }
}
