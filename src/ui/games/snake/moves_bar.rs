//! The moves of a level, against its par.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use crate::games::snake::Level;
use crate::ui::components::{Icon, IconKind, Meter};
use crate::ui::context::use_text;
use crate::view::labels::star_count;

#[derive(PartialEq, Properties)]
pub struct MovesBarProps {
    pub level: ByAddress<Rc<Level>>,
    pub moves: u32,
    /// What follows the number of moves.
    #[prop_or_default]
    pub children: Html,
}

/// The moves so far, with the most that keep the stars that can still be had. On a level with stars,
/// a bar drains past the marks of three and of two.
#[component]
pub fn MovesBar(&MovesBarProps { ref level, moves, ref children }: &MovesBarProps) -> Html {
    let text = use_text();
    let rank = level.stars(moves);
    let limits @ [_, two_stars, three_stars] = level.star_limits();
    let limit = limits[rank as usize - 1];
    // The marks divide the end of the bar evenly.
    let empty_at = 2.0 * f64::from(two_stars) - f64::from(three_stars) + 1.0;
    let left_after = |moves: u32| (1.0 - f64::from(moves) / empty_at).max(0.0);
    html! {
        <>
            <p class="tag clock" data-moves={moves.to_string()}>
                <span class="first">{ text.moves }</span>
                <b>{ moves }</b>
                if limit < u32::MAX {
                    <span class="first">{ format!("/ {limit}") }</span>
                }
                { children.clone() }
            </p>
            if level.par.is_some() {
                <Meter share={left_after(moves)} label={star_count(rank, text)}>
                    for (stars, limit) in [(2, two_stars), (3, three_stars)] {
                        <span class={classes!((rank < stars).then_some("passed"))} style={format!("--at:{:.3}", left_after(limit))}>
                            { stars }<Icon kind={IconKind::Star} />
                        </span>
                    }
                </Meter>
            }
        </>
    }
}
