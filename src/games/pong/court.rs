//! The one idea that each of the ladder's courts adds.

use std::ops::RangeInclusive;

use glam::DVec2;

use crate::engine::Rect;
use crate::games::court::{Ball, Paddle};

/// The size of every court on which there is smash.
pub const TALL_COURT: DVec2 = DVec2::new(400.0, 600.0);

/// Both are at one height: no ball flies level, so none can bounce between them for ever.
pub const BUMPERS: [DVec2; 2] = [DVec2::new(90.0, 300.0), DVec2::new(310.0, 300.0)];
pub const BUMPER_RADIUS: f64 = 24.0;

/// The width that a paddle loses with each return, and the least that it keeps.
const SHRINKAGE: f64 = 4.0;
const NARROWEST_PADDLE: f64 = 44.0;

const BRICK: DVec2 = DVec2::new(50.0, 20.0);
const BRICKS_ACROSS: usize = 8;

/// The part of each side wall that is open.
pub const PORTALS: RangeInclusive<f64> = 220.0..=380.0;

pub const WHIRL_RADIUS: f64 = 150.0;

/// How far these turn the sideways part of a heading, for each unit that the ball travels.
const WIND: f64 = 0.0005;
const STRONGEST_WHIRL: f64 = 0.004;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Court {
    Plain,
    /// A swing lasts longer here, and the page shows when to press.
    Practice,
    Bumpers,
    Shrinking,
    Wind {
        /// 1 towards the right, and −1 towards the left.
        way: f64,
    },
    TwoBalls,
    /// A row of bricks along the net.
    Wall {
        standing: [bool; BRICKS_ACROSS],
    },
    /// A ball that leaves by the middle of one side comes in by the other.
    Portals,
    /// It bends a ball towards the court's middle.
    Whirl,
}

impl Court {
    /// The ball is served from its gap.
    pub const WHOLE_WALL: Self =
        Self::Wall { standing: [true, true, true, false, false, true, true, true] };

    /// A press smashes a ball that comes within this many steps.
    pub fn swing_steps(self) -> u32 {
        if self == Self::Practice { 22 } else { 12 }
    }

    pub fn bumpers(self) -> &'static [DVec2] {
        if self == Self::Bumpers { &BUMPERS } else { &[] }
    }

    /// Those that stand, each with its place in the row.
    pub fn bricks(self) -> impl Iterator<Item = (usize, Rect)> {
        let standing = if let Self::Wall { standing } = self { standing } else { [false; _] };
        (0..BRICKS_ACROSS).filter(move |&place| standing[place]).map(|place| {
            let centre = DVec2::new((place as f64 + 0.5) * BRICK.x, TALL_COURT.y / 2.0);
            (place, Rect::around(centre, BRICK))
        })
    }

    pub fn has_portal_at(self, y: f64) -> bool {
        self == Self::Portals && PORTALS.contains(&y)
    }

    pub(super) fn break_brick(&mut self, place: usize) {
        if let Self::Wall { standing } = self {
            standing[place] = false;
        }
    }

    /// The wind turns, and the wall is built again.
    pub(super) fn begin_point(&mut self) {
        match self {
            Self::Wind { way } => *way = -*way,
            Self::Wall { .. } => *self = Self::WHOLE_WALL,
            _ => {}
        }
    }

    pub(super) fn after_return(self, paddle: &mut Paddle) {
        if self == Self::Shrinking {
            paddle.size.x = (paddle.size.x - SHRINKAGE).max(NARROWEST_PADDLE);
        }
    }

    /// How far the court turns this ball to the right, for each unit that it travels.
    pub(super) fn bend(self, ball: &Ball) -> f64 {
        match self {
            Self::Wind { way } => way * WIND,
            Self::Whirl => {
                let to_middle = TALL_COURT / 2.0 - ball.centre;
                let nearness = (1.0 - to_middle.length() / WHIRL_RADIUS).max(0.0);
                STRONGEST_WHIRL * nearness * to_middle.normalize_or_zero().x
            }
            _ => 0.0,
        }
    }
}
