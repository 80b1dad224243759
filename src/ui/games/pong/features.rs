//! What stands on one of the ladder's courts.

use glam::DVec2;
use yew::prelude::*;

use crate::engine::Rect;
use crate::games::pong::{BUMPER_RADIUS, Court, PORTALS, TALL_COURT, WHIRL_RADIUS};
use crate::ui::games::court::Block;

const MIRROR_WIDTH: f64 = 8.0;
/// The centres of the signs of the wind.
const GUSTS: [[f64; 2]; 4] = [[80.0, 150.0], [320.0, 235.0], [80.0, 365.0], [320.0, 450.0]];

#[derive(PartialEq, Properties)]
pub struct FeaturesProps {
    pub court: Court,
}

/// A layer of a court on the page.
#[component]
pub fn Features(&FeaturesProps { court }: &FeaturesProps) -> Html {
    let motion = match court {
        Court::Wind { way } if way < 0.0 => "blowing leftwards",
        Court::Wind { .. } => "blowing",
        Court::Whirl => "whirling",
        _ => "",
    };
    html! {
        if court != Court::Plain {
            <svg class={classes!("features", motion)} viewBox={format!("0 0 {} {}", TALL_COURT.x, TALL_COURT.y)} aria-hidden="true">
                <FeatureShapes {court} />
            </svg>
        }
    }
}

/// In court units, for any SVG.
#[component]
pub fn FeatureShapes(&FeaturesProps { court }: &FeaturesProps) -> Html {
    let shapes = match court {
        Court::Plain | Court::Practice | Court::Shrinking | Court::TwoBalls => {
            return Html::default();
        }
        Court::Bumpers => html! {
            for &centre in court.bumpers() {
                <Symbol name="lily-pad" {centre} radius={BUMPER_RADIUS} />
            }
        },
        Court::Wind { way } => html! {
            <g class="gusts" transform={(way < 0.0).then(|| format!("matrix(-1 0 0 1 {} 0)", TALL_COURT.x))}>
                for centre in GUSTS.map(DVec2::from) {
                    <Symbol name="gust" {centre} radius={42.0} />
                }
            </g>
        },
        Court::Wall { .. } => html! {
            for (place, bounds) in court.bricks() {
                <Block key={place} class="net-brick" {bounds} radius={4.0} />
            }
        },
        Court::Portals => html! {
            for left in [0.0, TALL_COURT.x - MIRROR_WIDTH] {
                <Block
                    class="mirror"
                    bounds={Rect { min: DVec2::new(left, *PORTALS.start()), max: DVec2::new(left + MIRROR_WIDTH, *PORTALS.end()) }}
                    radius={MIRROR_WIDTH / 2.0}
                />
            }
        },
        Court::Whirl => {
            html! { <g class="whirl"><Symbol name="whirl" centre={TALL_COURT / 2.0} radius={WHIRL_RADIUS} /></g> }
        }
    };
    html! { <g class="feature-shapes">{ shapes }</g> }
}

#[derive(PartialEq, Properties)]
pub struct SymbolProps {
    pub name: &'static str,
    pub centre: DVec2,
    pub radius: f64,
}

#[component]
pub fn Symbol(&SymbolProps { name, centre, radius }: &SymbolProps) -> Html {
    let [x, y, side] =
        [centre.x - radius, centre.y - radius, 2.0 * radius].map(|number| number.to_string());
    html! { <use href={format!("#{name}")} {x} {y} width={side.clone()} height={side} stroke-linecap="round" stroke-linejoin="round" /> }
}
