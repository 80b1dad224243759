//! The panel that counts up a cleared level.

use yew::prelude::*;

use crate::games::breakout::Tally;
use crate::progress::Prize;
use crate::text::{Text, fill};
use crate::ui::components::PrizeWon;
use crate::ui::context::use_display_prefs;
use crate::view::labels::{clock_time, star_count};

#[derive(PartialEq, Properties)]
pub struct TallyPanelProps {
    pub tally: Tally,
    pub is_watched: bool,
}

#[component]
pub fn TallyPanel(&TallyPanelProps { tally, is_watched }: &TallyPanelProps) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    // The slow ball slows this clock too, so that the bonus follows from what is shown.
    let [time, par] =
        [tally.seconds(), tally.par_seconds()].map(|seconds| clock_time(seconds * 1000));
    let names = [
        text.cleared.into(),
        text.no_life_lost.into(),
        fill(text.time_against_par, &[("time", &time), ("par", &par)]),
    ];
    html! {
        <div class="level-tally">
            <h2>{ heading(tally, text) }</h2>
            <PrizeWon prize={Prize::Stars} rank={tally.stars()} />
            for (name, points) in names.into_iter().zip(tally.bonuses()) {
                <p class={classes!("bonus", points.is_none().then_some("missed"))}>
                    { name }
                    <b>{ points.map_or("–".into(), |points| format!("+{points}")) }</b>
                </p>
            }
            <p class="bonus">{ text.best_multiplier }<b>{ format!("×{}", tally.best_multiplier) }</b></p>
            if !is_watched {
                <p class="quiet">{ prefs.by_device(text.press_to_go_on, text.tap_to_go_on, text.go_on_with_pad) }</p>
            }
        </div>
    }
}

fn heading(tally: Tally, text: &Text) -> String {
    fill(text.level_number, &[("level", &(tally.level + 1))])
}

/// For a screen reader.
pub fn report(tally: Tally, text: &Text) -> String {
    let stars = star_count(tally.stars(), text);
    format!("{} · {} · {stars}", heading(tally, text), text.cleared)
}
