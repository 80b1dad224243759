//! A run's wall, which may move, and may be a boss.

use std::rc::Rc;

use glam::DVec2;
use yew::prelude::*;

use crate::engine::Rect;
use crate::games::breakout::run::{BossKind, COURT, Run};
use crate::games::breakout::{Brick, Layout};
use crate::route::Named;
use crate::ui::components::Art;
use crate::ui::games::breakout::bricks::Bricks;

#[derive(PartialEq, Properties)]
pub struct RunWallProps {
    pub cells: Rc<Vec<Option<Brick>>>,
    pub layout: Layout,
    pub origin: DVec2,
    pub boss: Option<BossLook>,
    #[prop_or_default]
    pub is_scenery: bool,
}

#[derive(Clone, PartialEq, Properties)]
pub struct BossLook {
    kind: BossKind,
    /// The top left corner of each in the wall, and whether it is open.
    eyes: Vec<(DVec2, bool)>,
    is_angry: bool,
    is_flinching: bool,
    is_beaten: bool,
}

impl From<&Run> for RunWallProps {
    fn from(Run { wall, boss, .. }: &Run) -> Self {
        let in_wall = |(eye, is_open): (Rect, bool)| ((eye.min - wall.origin).round(), is_open);
        let boss = boss.as_ref().map(|boss| BossLook {
            kind: boss.kind,
            eyes: boss.eyes(wall).map(in_wall).collect(),
            is_angry: boss.is_angry(),
            is_flinching: boss.flinch > 0 && !boss.is_beaten(),
            is_beaten: boss.is_beaten(),
        });
        Self {
            cells: wall.cells().clone(),
            layout: wall.layout,
            origin: wall.origin,
            boss,
            is_scenery: false,
        }
    }
}

#[component]
pub fn RunWall(
    &RunWallProps { ref cells, layout, origin, ref boss, is_scenery }: &RunWallProps,
) -> Html {
    let DVec2 { x, y } = origin * 100.0 / COURT;
    html! {
        <div class="run-wall" style={format!("transform:translate({x:.2}%,{y:.2}%)")} aria-hidden="true">
            if let Some(look) = boss.clone() {
                <BossFigure ..look />
            }
            <Bricks cells={cells.clone()} {layout} {is_scenery} />
        </div>
    }
}

#[component]
fn BossFigure(BossLook { kind, eyes, is_angry, is_flinching, is_beaten }: &BossLook) -> Html {
    let name = kind.name();
    let class = classes!(
        "boss",
        name,
        is_angry.then_some("angry"),
        is_flinching.then_some("flinching"),
        is_beaten.then_some("beaten")
    );
    html! {
        <div {class}>
            <Art name={format!("boss-{name}")} />
            for &(DVec2 { x, y }, is_open) in eyes {
                <div class={classes!("boss-eye", is_open.then_some("open"))} style={format!("--x:{x};--y:{y}")}>
                    <Art name={eye_art(is_open, *is_beaten)} />
                </div>
            }
        </div>
    }
}

/// The id of its symbol.
pub fn eye_art(is_open: bool, is_beaten: bool) -> &'static str {
    match (is_beaten, is_open) {
        (true, _) => "eye-beaten",
        (false, true) => "eye-open",
        (false, false) => "eye-shut",
    }
}
