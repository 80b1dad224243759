//! Stars, medals and crowns.

use yew::prelude::*;

use super::{Icon, IconKind};
use crate::engine::TOP_RANK;
use crate::progress::Prize;
use crate::ui::context::use_text;
use crate::view::labels::{medal_name, puzzle_prize_name, star_count};

#[derive(PartialEq, Properties)]
pub struct RankProps {
    /// From 0 to 3.
    pub rank: u32,
}

/// Three stars, of which `rank` are lit.
#[component]
fn Stars(&RankProps { rank }: &RankProps) -> Html {
    let label = star_count(rank, use_text());
    html! { <span class={format!("stars rank-{rank}")} role="img" aria-label={label}>
        for _ in 0..TOP_RANK {
            <Icon kind={IconKind::Star} />
        }
    </span> }
}

/// Each metal has a shape of its own. Rank 0 is an empty place.
#[component]
pub fn Medal(&RankProps { rank }: &RankProps) -> Html {
    let label = medal_name(rank, use_text());
    html! {
        <i class={format!("medal rank-{rank}")} role="img" aria-label={label}>
            if rank == TOP_RANK {
                <Icon kind={IconKind::Star} />
            }
        </i>
    }
}

#[derive(PartialEq, Properties)]
pub struct PrizeProps {
    pub prize: Prize,
    pub rank: u32,
}

/// What there is to win, lit as far as it has been won.
#[component]
pub fn PrizeMarks(&PrizeProps { prize, rank }: &PrizeProps) -> Html {
    let text = use_text();
    match prize {
        Prize::Stars => html! { <Stars {rank} /> },
        Prize::Medal => html! { <Medal {rank} /> },
        Prize::Crown => html! {
            <span class={format!("stars rank-{rank}")} role="img" aria-label={puzzle_prize_name(rank, text)}>
                <Icon kind={IconKind::Star} /><Icon kind={IconKind::Crown} />
            </span>
        },
    }
}

/// What has just been won, shown large.
#[component]
pub fn PrizeWon(&PrizeProps { prize, rank }: &PrizeProps) -> Html {
    let text = use_text();
    html! {
        <p class="prize-won">
            <PrizeMarks {prize} {rank} />
            if prize == Prize::Medal {
                <b aria-hidden="true">{ medal_name(rank, text) }</b>
            }
        </p>
    }
}
