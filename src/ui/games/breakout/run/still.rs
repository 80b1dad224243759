//! What a run adds to a still picture of the court: its boss, and its perks.

use yew::prelude::*;

use super::wall::eye_art;
use crate::games::breakout::run::{COURT, Run};
use crate::route::Named;

/// In court units.
const ICON: f64 = 40.0;
const PITCH: f64 = 52.0;
const ICONS_TOP: f64 = 440.0;

#[derive(PartialEq, Properties)]
pub struct RunStillProps {
    pub run: Run,
}

#[component]
pub fn RunStill(RunStillProps { run }: &RunStillProps) -> Html {
    let left = (COURT.x - PITCH * run.build.len() as f64 + PITCH - ICON) / 2.0;
    html! {
        <g class="run-still">
            if let Some(boss) = &run.boss {
                <use
                    href={format!("#boss-{}", boss.kind.name())}
                    x={run.wall.origin.x.to_string()}
                    y={run.wall.origin.y.to_string()}
                    width={boss.size().x.to_string()}
                    height={boss.size().y.to_string()}
                />
                for (eye, is_open) in boss.eyes(&run.wall) {
                    <use href={format!("#{}", eye_art(is_open, boss.is_beaten()))} x={eye.min.x.to_string()} y={eye.min.y.to_string()} width="80" height="40" />
                }
            }
            for (place, held) in run.build.iter().enumerate() {
                <use
                    class={format!("perk family-{}", held.perk.card().family.name())}
                    href={format!("#perk-{}", held.perk.name())}
                    x={(left + PITCH * place as f64).to_string()}
                    y={ICONS_TOP.to_string()}
                    width={ICON.to_string()}
                    height={ICON.to_string()}
                />
            }
        </g>
    }
}
