//! A bout between the Master and its foe, cut down to what a search needs. Other snakes stand still
//! while their tails leave, and no new food appears.

use crate::engine::Direction;
use crate::games::snake::{Arena, Cell, SnakeGame};

/// An index into the board with a border of one cell, which saves every check for an edge.
pub type Spot = usize;

/// The Master's side, its foe's, and that of all else.
pub const OWN: usize = 0;
pub const FOE: usize = 1;
pub const BYSTANDER: usize = 2;

/// Times are in moves from the real position.
#[derive(Clone, Copy)]
pub struct Tile {
    /// The first move on which it is clear, if no snake grows.
    pub opens: i32,
    /// The first move on which it is a wall.
    pub closes: i32,
    /// The side whose growth keeps it covered for longer.
    side: usize,
    pub has_food: bool,
}

#[derive(Clone, Copy)]
pub struct Duellist {
    pub head: Spot,
    pub length: i32,
    /// The food that it has eaten in the search.
    grown: i32,
}

pub struct Duel {
    pub tiles: Vec<Tile>,
    /// From one row to the next.
    pub stride: usize,
    pub sides: [Duellist; 2],
    /// The heads of the other snakes.
    pub bystanders: Vec<Spot>,
    /// The moves that the search has made.
    pub moves: i32,
}

/// What [`Duel::take_back`] needs.
pub struct Undo([Duellist; 2], [Tile; 2]);

impl Duel {
    /// `snakes` are the seats of the two sides.
    pub fn new(game: &SnakeGame, arena: &Arena, snakes: [usize; 2]) -> Self {
        let (board, bodies) = (game.board(), game.bodies());
        let stride = board.width + 1;
        let spot = |cell: Cell| cell + cell / board.width + stride;
        let border = Tile { opens: 0, closes: 0, side: BYSTANDER, has_food: false };
        let mut tiles = vec![border; stride * (board.height + 2)];
        for cell in 0..board.area() {
            tiles[spot(cell)].closes = arena.moves_until_wall(board, cell) as i32 + 1;
        }
        for item in game.items() {
            tiles[spot(item.cell)].has_food = true;
        }
        let mut bystanders = Vec::new();
        for (seat, body) in bodies.iter().enumerate().filter(|(_, body)| body.is_alive()) {
            let side = snakes.iter().position(|&snake| snake == seat).unwrap_or(BYSTANDER);
            // A bystander may be about to eat, which would keep its tail in place.
            let tail_leaves = if side == BYSTANDER { 2 } else { 1 };
            for (&cell, opens) in body.cells.iter().rev().zip(tail_leaves..) {
                (tiles[spot(cell)].opens, tiles[spot(cell)].side) = (opens, side);
            }
            if side == BYSTANDER {
                bystanders.push(spot(body.head()));
            }
        }
        let sides = snakes.map(|seat| Duellist {
            head: spot(bodies[seat].head()),
            length: bodies[seat].length() as i32,
            grown: 0,
        });
        Self { tiles, stride, sides, bystanders, moves: 0 }
    }

    /// The spot that a side's next move leads to, unless that is deadly whatever the other does.
    pub fn step(&self, side: usize, way: Direction) -> Option<Spot> {
        let (across, down) = way.offset();
        let spot = self.sides[side].head.wrapping_add_signed(across + down * self.stride as isize);
        let Tile { opens, closes, side: covering, .. } = self.tiles[spot];
        let grown = self.sides.get(covering).map_or(0, |snake| snake.grown);
        (opens + grown..closes).contains(&(self.moves + 1)).then_some(spot)
    }

    /// Whether the Master would run into the foe's tail, which stays where it is as the foe eats.
    pub fn meets_tail(&self, to: [Spot; 2]) -> bool {
        let tile = self.tiles[to[OWN]];
        self.tiles[to[FOE]].has_food
            && tile.side == FOE
            && tile.opens + self.sides[FOE].grown > self.moves
    }

    /// Moves both sides, to two different spots.
    pub fn advance(&mut self, to: [Spot; 2]) -> Undo {
        let undo = Undo(self.sides, [self.tiles[to[OWN]], self.tiles[to[FOE]]]);
        self.moves += 1;
        for side in [OWN, FOE] {
            let (snake, tile) = (&mut self.sides[side], &mut self.tiles[to[side]]);
            let meal = i32::from(tile.has_food);
            *snake =
                Duellist { head: to[side], length: snake.length + meal, grown: snake.grown + meal };
            *tile = Tile {
                opens: self.moves + snake.length - snake.grown,
                side,
                has_food: false,
                ..*tile
            };
        }
        undo
    }

    pub fn take_back(&mut self, Undo(sides, tiles): Undo) {
        for side in [OWN, FOE] {
            self.tiles[self.sides[side].head] = tiles[side];
        }
        self.sides = sides;
        self.moves -= 1;
    }
}
