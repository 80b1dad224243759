//! The snake as a line through its cells, with round corners, for drawing.
//!
//! A move is drawn during the time after it: the head glides from the neck's cell into its own, and
//! the tail's tip glides through the last cell. The cells between them stand still, as SVG paths in
//! which a cell is 100 wide.

use std::fmt::Write;

use glam::IVec2;

use super::geometry::{position, unit};
use crate::engine::Direction;
use crate::games::snake::{Board, Body};

/// The still part is cut into stretches of one colour each. With fewer from the neck's colour to the
/// tail's, a step would show. A stretch stays the same from one move to the next unless it is at an
/// end, so a move costs the same at any length.
pub const FEWEST_SHADES: usize = 22;
/// A swallowed food shows for this many cells behind the head.
const SWALLOW_LENGTH: usize = 5;
const HALF: i32 = 50;

/// How the snake came into a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Beside,
    /// Across the edge of the board.
    Wrap,
    Portal,
    /// Across the edge, and into a portal just beyond it.
    WrapAndPortal,
}

/// One cell of the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub at: IVec2,
    pub entry: Direction,
    pub exit: Direction,
    /// The place off the board that it set out for, if it came across an edge.
    pub over_edge: Option<IVec2>,
    /// The other end of the portal that it came out of.
    pub portal: Option<IVec2>,
}

/// A few cells of the body as one path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// Stays the same as the snake moves on.
    pub number: usize,
    pub path: String,
}

/// A swallowed food.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bulge {
    /// In the units of the paths.
    pub centre: IVec2,
    /// Cells from the head.
    pub depth: usize,
}

/// All that is drawn of a snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BodyShape {
    pub head: Segment,
    pub neck: String,
    /// From the tail to the neck.
    pub stretches: Vec<Stretch>,
    /// How many stretches the body is long. Unlike their number, it changes only with growth.
    pub shades: usize,
    pub tail: Segment,
    /// The tail stays where it is during a move that eats.
    pub tail_moves: bool,
    pub bulges: Vec<Bulge>,
    /// Both ends of each portal that the snake is still passing through.
    pub portals: Vec<IVec2>,
}

impl BodyShape {
    pub fn of(board: &Board, body: &Body) -> Self {
        let length = body.length();
        let segments: Vec<Segment> = (0..length).map(|index| segment(board, body, index)).collect();
        let cells_per_stretch = (length / FEWEST_SHADES).max(1);

        // Cells are numbered in the order that the head entered them.
        let stretch_of = |index: usize| (body.moves + board.area() - index) / cells_per_stretch;
        let still: Vec<usize> = (2..length - 1).rev().collect();
        let stretches =
            still.chunk_by(|&a, &b| stretch_of(a) == stretch_of(b)).map(|cells| Stretch {
                number: stretch_of(cells[0]),
                path: path(cells.iter().map(|&index| segments[index])),
            });

        let swallowed = (1..SWALLOW_LENGTH.min(length - 1)).filter(|&index| body.trail[index].ate);
        let portals = segments.iter().filter_map(|segment| Some([segment.portal?, segment.at]));
        Self {
            head: segments[0],
            neck: neck_path(segments[1]),
            stretches: stretches.collect(),
            shades: length / cells_per_stretch,
            tail: segments[length - 1],
            tail_moves: !body.is_fresh && !body.trail[0].ate,
            bulges: swallowed
                .map(|depth| Bulge { centre: segments[depth].middle(), depth })
                .collect(),
            portals: portals.flatten().collect(),
        }
    }
}

fn segment(board: &Board, body: &Body, index: usize) -> Segment {
    let position = |cell| position(board, cell);
    let cell = body.cells[index];
    let step = body.trail[index];
    let aimed_at = position(step.from) + unit(step.heading);
    let entered = if step.from == cell { None } else { board.neighbour(step.from, step.heading) };
    let over_edge = entered.filter(|&entered| position(entered) != aimed_at).map(|_| aimed_at);
    let portal = entered.filter(|&entered| entered != cell).map(position);
    let exit = body.trail[index.saturating_sub(1)].heading;
    Segment { at: position(cell), entry: step.heading, exit, over_edge, portal }
}

impl Segment {
    pub fn link(self) -> Link {
        match (self.over_edge, self.portal) {
            (None, None) => Link::Beside,
            (Some(_), None) => Link::Wrap,
            (None, Some(_)) => Link::Portal,
            (Some(_), Some(_)) => Link::WrapAndPortal,
        }
    }

    /// Where else it is seen during its move, on its way out of sight.
    pub fn twins(self) -> impl Iterator<Item = IVec2> {
        self.over_edge.into_iter().chain(self.portal)
    }

    fn centre(self) -> IVec2 {
        self.at * 2 * HALF + HALF
    }

    /// A body that comes out of a portal starts in the middle of the cell, and so has no corner.
    pub fn is_corner(self) -> bool {
        self.entry != self.exit && self.portal.is_none()
    }

    pub fn is_clockwise(self) -> bool {
        self.exit == self.entry.turned(1)
    }

    fn start(self) -> IVec2 {
        let back = if self.portal.is_some() { 0 } else { HALF };
        self.centre() - unit(self.entry) * back
    }

    fn end(self) -> IVec2 {
        self.centre() + unit(self.exit) * HALF
    }

    fn middle(self) -> IVec2 {
        // A quarter circle passes this far inside the corner, along each axis.
        let inset = if self.is_corner() { 15 } else { 0 };
        self.centre() + (unit(self.exit) - unit(self.entry)) * inset
    }

    /// The path's command that runs on from the start of this cell to `end`.
    fn draw_to(self, end: IVec2, path: &mut String) {
        if self.is_corner() {
            let sweep = u8::from(self.is_clockwise());
            write!(path, "A{HALF} {HALF} 0 0 {sweep} {} {}", end.x, end.y).ok();
        } else {
            write!(path, "L{} {}", end.x, end.y).ok();
        }
    }
}

fn move_to(start: IVec2) -> String {
    format!("M{} {}", start.x, start.y)
}

fn path(segments: impl Iterator<Item = Segment>) -> String {
    let mut path = String::new();
    let mut segments = segments.peekable();
    while let Some(segment) = segments.next() {
        if path.is_empty() || segment.link() != Link::Beside {
            path += &move_to(segment.start());
        }
        let runs_straight_on = !segment.is_corner()
            && segments.peek().is_some_and(|next| next.link() == Link::Beside && !next.is_corner());
        if !runs_straight_on {
            segment.draw_to(segment.end(), &mut path);
        }
    }
    path
}

fn neck_path(neck: Segment) -> String {
    // It ends a little past the middle of its cell, where the head still covers it as the glide
    // begins. On a corner that is a point of the quarter circle.
    let (onward, inward) = if neck.is_corner() { (36, 2) } else { (28, 0) };
    let end = neck.centre() + unit(neck.exit) * onward - unit(neck.entry) * inward;
    let mut path = move_to(neck.start());
    neck.draw_to(end, &mut path);
    path
}

#[cfg(test)]
mod tests {
    use super::Direction::*;
    use super::*;
    use crate::engine::{Bot, Game};
    use crate::games::snake::{
        Config, FreePlay, Mode, ModeName, Preset, SnakeBot, SnakeGame, Turns,
    };

    fn after(config: Config, turns: &[Direction]) -> BodyShape {
        let mut snake = SnakeGame::new(&config, 1, 1);
        turns.iter().for_each(|&turn| snake.step(Turns::first(turn), &mut Vec::new()));
        BodyShape::of(snake.board(), snake.body())
    }

    fn practice(preset: Preset, length: usize) -> Config {
        Config::new(Mode::Free(FreePlay { length: Some(length), ..FreePlay::new(preset) }))
    }

    #[test]
    fn a_turn_is_a_quarter_circle_from_the_first_move_on() {
        let shape = after(Config::named(ModeName::Wrap), &[Up]);
        assert_eq!(shape.neck, "M800 650A50 50 0 0 0 848 614");
        assert_eq!((shape.head.at, shape.tail.at), (IVec2::new(8, 5), IVec2::new(7, 6)));
    }

    #[test]
    fn the_body_is_cut_where_it_wraps() {
        let config = practice(Preset::Wrap, 5);
        let head = after(config.clone(), &[Up]).head;
        assert_eq!((head.link(), head.at.y, head.over_edge.unwrap().y), (Link::Wrap, 15, -1));
        let paths = after(config, &[Up, Up, Up]).stretches.into_iter().map(|stretch| stretch.path);
        assert_eq!(Vec::from_iter(paths), ["M400 50A50 50 0 0 0 450 0", "M450 1600L450 1500"]);
    }

    #[test]
    fn a_head_that_wraps_into_a_portal_is_seen_at_the_edge_and_in_the_portal() {
        let mut snake = SnakeGame::new(&Config::named(ModeName::Wrap), 1, 1);
        for _ in 0..7 {
            snake.step(Turns::first(Up), &mut Vec::new());
        }
        let mut body = snake.body().clone();
        body.cells[0] = snake.board().cell(20, 9);
        let head = BodyShape::of(snake.board(), &body).head;
        assert_eq!(head.link(), Link::WrapAndPortal);
        assert_eq!(Vec::from_iter(head.twins()), [IVec2::new(8, -1), IVec2::new(8, 15)]);
    }

    #[test]
    fn a_move_changes_only_the_stretches_at_the_ends_in_any_mode() {
        for (mode, length) in [(Preset::Wrap, 400), (Preset::Classic, 3), (Preset::Portal, 20)] {
            let mut snake = SnakeGame::new(&practice(mode, length), 1, 1);
            let (mut bot, mut portals) = (SnakeBot::default(), 0);
            for _ in 0..300 {
                let before = BodyShape::of(snake.board(), snake.body());
                snake.step(Turns([bot.next_move(&snake, 0), None, None, None]), &mut Vec::new());
                let after = BodyShape::of(snake.board(), snake.body());
                let new = after.stretches.iter().filter(|new| !before.stretches.contains(new));
                assert!(after.stretches.len() < 2 * FEWEST_SHADES);
                assert!(new.count() <= 2 || !after.tail_moves);
                portals += after.portals.len();
            }
            assert_eq!(portals > 0, mode == Preset::Portal);
        }
    }
}
