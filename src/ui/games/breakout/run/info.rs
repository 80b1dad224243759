//! What stands around and over a run's board.

use yew::prelude::*;

use super::build::{Build, BuildStyle};
use super::offer::Offer;
use crate::engine::{Outcome, Place};
use crate::games::breakout::Breakout;
use crate::games::breakout::run::{Run, WALLS};
use crate::round::{Phase, Round};
use crate::text::Text;
use crate::ui::games::BoardInfo;
use crate::view::runs::{report, tier_name, wall_name};

/// The place of each wall.
pub const PLACES: [Place; WALLS] = {
    use Place::*;
    [Meadow, Meadow, Marsh, Marsh, Vaults, Mirrors, Night, Night]
};

pub fn add_info(info: &mut BoardInfo, round: &Round<Breakout>, run: &Run, text: &Text) {
    let is_watched = round.pilot().is_watched();
    info.level = Some(run.level);
    info.report = report(run, text).into();
    info.choice = run.offer().map(|_| html! { <Offer run={run.clone()} {is_watched} /> });
    match round.phase() {
        Phase::Countdown | Phase::Playing => {}
        Phase::Paused => {
            info.recap = html! { <Build build={run.build.clone()} style={BuildStyle::Explained} /> }
        }
        Phase::Over => {
            let tier = tier_name(run.tier, text);
            let wall = (run.outcome() != Some(Outcome::Won)).then(|| wall_name(run.level, text));
            info.remark =
                tier.into_iter().chain(wall).reduce(|tier, wall| format!("{tier} · {wall}"));
            info.recap = html! { <Build build={run.build.clone()} style={BuildStyle::Named} /> };
        }
    }
}
