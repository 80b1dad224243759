//! Swept collision of a disc with boxes. Uses `+ − × ÷ sqrt` alone, which every target rounds alike.

use glam::DVec2;

/// A disc this close to a box is touching it.
const TOUCH: f64 = 1e-6;
/// A ball wedged in a tight spot gives up the rest of its step, so that no step runs long.
const MOST_BOUNCES: u32 = 8;

/// An upright box, by its top left and bottom right corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: DVec2,
    pub max: DVec2,
}

impl Rect {
    pub fn around(centre: DVec2, size: DVec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    pub fn centre(self) -> DVec2 {
        (self.min + self.max) / 2.0
    }

    pub fn overlaps(self, centre: DVec2, radius: f64) -> bool {
        self.offset_to(centre).length() < radius - TOUCH
    }

    /// From the box's nearest point to `point`.
    fn offset_to(self, point: DVec2) -> DVec2 {
        point - point.clamp(self.min, self.max)
    }

    /// How far a disc goes along the unit vector `heading` before it meets this box, if it does so
    /// within `range`.
    fn sweep(self, centre: DVec2, radius: f64, heading: DVec2, range: f64) -> Option<f64> {
        let offset = self.offset_to(centre);
        let gap = offset.length() - radius;
        // The box is convex, so a disc that is not closing on it now never will.
        if gap > range || offset.dot(heading) >= 0.0 {
            return None;
        }
        if gap <= TOUCH {
            return Some(0.0);
        }
        let faces = [0, 1].map(|axis| {
            let face =
                if heading[axis] > 0.0 { self.min[axis] - radius } else { self.max[axis] + radius };
            let distance = (face - centre[axis]) / heading[axis];
            let across = centre[1 - axis] + heading[1 - axis] * distance;
            (self.min[1 - axis]..=self.max[1 - axis]).contains(&across).then_some(distance)
        });
        let corners =
            [self.min, self.max, self.min.with_y(self.max.y), self.max.with_y(self.min.y)].map(
                |corner| {
                    let (along, aside) =
                        ((corner - centre).dot(heading), (corner - centre).perp_dot(heading));
                    let half_chord_squared = radius * radius - aside * aside;
                    (half_chord_squared > 0.0).then(|| along - half_chord_squared.sqrt())
                },
            );
        let distances = faces.into_iter().chain(corners).flatten();
        distances.filter(|distance| (0.0..=range).contains(distance)).reduce(f64::min)
    }
}

/// A box with a margin of `rounding` all round it. With a box of no size, that is a disc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    rect: Rect,
    rounding: f64,
}

impl Solid {
    pub fn disc(centre: DVec2, radius: f64) -> Self {
        Self { rect: Rect::around(centre, DVec2::ZERO), rounding: radius }
    }
}

impl From<Rect> for Solid {
    fn from(rect: Rect) -> Self {
        Self { rect, rounding: 0.0 }
    }
}

/// Bounces by flipping whole axes, so that a corner keeps the ball's angle as a face does.
pub fn deflect(heading: DVec2, normal: DVec2) -> DVec2 {
    let flip_x = heading.with_x(-heading.x);
    let flip_y = heading.with_y(-heading.y);
    let flips = if normal.x.abs() > normal.y.abs() { [flip_x, flip_y] } else { [flip_y, flip_x] };
    flips.into_iter().find(|flipped| flipped.dot(normal) > 0.0).unwrap_or(-heading)
}

/// One step's travel, spent contact by contact.
pub struct Flight {
    range: f64,
    bounces: u32,
}

impl Flight {
    pub fn new(range: f64) -> Self {
        Self { range, bounces: 0 }
    }

    /// Moves the disc to its earliest contact and returns what it met, with the surface's normal.
    /// If it meets nothing, moves it the rest of the way.
    pub fn next_hit<T>(
        &mut self,
        centre: &mut DVec2,
        radius: f64,
        heading: DVec2,
        obstacles: impl Iterator<Item = (T, impl Into<Solid>)>,
    ) -> Option<(T, DVec2)> {
        if self.bounces == MOST_BOUNCES {
            return None;
        }
        self.bounces += 1;
        let contacts = obstacles.filter_map(|(target, solid)| {
            let Solid { rect, rounding } = solid.into();
            let reach = radius + rounding;
            Some((rect.sweep(*centre, reach, heading, self.range)?, target, rect, reach))
        });
        let earliest = contacts.min_by(|a, b| a.0.total_cmp(&b.0));
        let distance = earliest.as_ref().map_or(self.range, |contact| contact.0);
        *centre += heading * distance;
        self.range -= distance;
        earliest.map(|(_, target, rect, reach)| (target, rect.offset_to(*centre) / reach))
    }
}
