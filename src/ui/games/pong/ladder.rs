//! The eight rungs, and the way to them from the title.

use strum::VariantArray;
use yew::prelude::*;

use super::ending::LadderEnding;
use super::face::{Portrait, RungProps};
use crate::engine::Options;
use crate::games::pong::{Config, Rung};
use crate::progress::Prize;
use crate::route::{GameId, Page, Route};
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, Icon, IconKind, PrizeMarks, game_class};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::view::pong::{opponent, rung_title};

/// The top rung is at the top.
#[component]
pub fn Ladder() -> Html {
    let save_data = use_save_data();
    html! {
        <div class={classes!("scrolls", "ladder", game_class(GameId::Pong))}>
            if save_data.progress().has_climbed_ladder() {
                <LadderEnding />
            }
            <div class="rungs">
                for &rung in Rung::VARIANTS.iter().rev() {
                    <RungRow {rung} />
                }
            </div>
        </div>
    }
}

/// An opponent that is locked shows only its outline. One that has been beaten gives its tip away.
#[component]
fn RungRow(&RungProps { rung }: &RungProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let (furthest, stars) =
        (save_data.progress().furthest_rung(), save_data.progress().stars_on(rung));
    let words = opponent(rung, text);
    html! {
        if rung <= furthest || stars > 0 {
            <ButtonRow class="rung">
                <Button is_current={rung == furthest} onclick={move |_| navigator.play(GameId::Pong, Config::from(rung).query())}>
                    <Portrait {rung} />
                    <span>{ rung_title(rung, text) }{ " " }<small>{ if stars > 0 { words.tip } else { words.habit } }</small></span>
                    <PrizeMarks prize={Prize::Stars} rank={stars} />
                </Button>
            </ButtonRow>
        } else {
            <div class="rung unmet">
                <button type="button" disabled=true>
                    <Portrait {rung} />
                    <span aria-hidden="true">{ rung.number() }</span>
                    <span class="unseen">{ fill(text.locked_rung, &[("rung", &rung.number())]) }</span>
                    <Icon kind={IconKind::Lock} />
                </button>
            </div>
        }
    }
}

/// The way from the title to the ladder, which shows the opponent that the title starts.
#[component]
pub fn LadderLink(&RungProps { rung }: &RungProps) -> Html {
    let text = use_text();
    let onclick = use_navigator().link_to(Route::Page(Page::Ladder));
    html! {
        <ButtonRow>
            <Button class="pictured" label={text.all_opponents} detail={opponent(rung, text).habit} {onclick}>
                <Portrait {rung} />
            </Button>
        </ButtonRow>
    }
}
