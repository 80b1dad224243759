//! How good a position is for the Master.

use super::duel::{BYSTANDER, Duel, FOE, OWN, Spot};

// On the scale of the other rivals' ratings, where a step towards food is about 100.

/// Each cell of length over the foe's, up to a lead that is safe and beyond it. The longer snake wins
/// every meeting head to head, and so can push the other about.
const LENGTH: i32 = 7000;
const SAFE_LEAD: i32 = 3;
const SPARE_LENGTH: i32 = 100;
/// A food that it reaches first is worth this many hundredths of that, less these for each step to it.
const FOOD_AT_HAND: i32 = 90;
const FOOD_PER_STEP: i32 = 3;
/// A cell that it reaches first. One that closes in fewer moves than these is worth less.
const SPACE: i32 = 8;
const LASTING_MOVES: i32 = 100;
/// Each cell by which a snake's room is short of its length and this margin.
const CRAMP: i32 = 500;
const ROOM_MARGIN: i32 = 4;

/// What one side reaches before any other snake.
#[derive(Clone, Copy, Default)]
struct Share {
    cells: i32,
    /// The sum of the moves for which they stay open.
    open_moves: i32,
    /// Of the nearest food, in hundredths.
    food: i32,
}

/// It keeps its buffers from one position to the next.
#[derive(Default)]
pub struct Judge {
    /// The number of the last rating that reached each spot.
    reached: Vec<u32>,
    ratings: u32,
    /// Spots, each with the side that has reached it and the steps that this took.
    queue: Vec<(Spot, usize, i32)>,
}

impl Judge {
    pub fn rate(&mut self, duel: &Duel) -> i32 {
        let [own, foe, _] = self.divide(duel);
        let [own_length, foes_length] = duel.sides.map(|side| side.length);
        let lead = own_length - foes_length;
        let hunger = if lead < SAFE_LEAD { LENGTH } else { SPARE_LENGTH };
        let shortfall = |share: Share, length: i32| (length + ROOM_MARGIN - share.cells).max(0);
        LENGTH * lead.min(SAFE_LEAD)
            + SPARE_LENGTH * (lead - SAFE_LEAD).max(0)
            + hunger * (own.food - foe.food / 2) / 100
            + SPACE * (own.open_moves - foe.open_moves) / LASTING_MOVES
            + CRAMP * (shortfall(foe, foes_length) - 2 * shortfall(own, own_length))
    }

    /// Spreads from all the heads at once. The longer side gets a cell that both reach together.
    fn divide(&mut self, duel: &Duel) -> [Share; 3] {
        let mut shares = [Share::default(); 3];
        self.reached.resize(duel.tiles.len(), 0);
        self.ratings += 1;
        self.queue.clear();
        self.queue.extend(duel.bystanders.iter().map(|&head| (head, BYSTANDER, 0)));
        let is_longer = duel.sides[OWN].length > duel.sides[FOE].length;
        for side in if is_longer { [OWN, FOE] } else { [FOE, OWN] } {
            self.queue.push((duel.sides[side].head, side, 0));
        }
        let (tiles, reached) = (&duel.tiles[..], &mut self.reached[..]);
        let mut done = 0;
        while let Some(&(from, side, steps)) = self.queue.get(done) {
            done += 1;
            let (share, time) = (&mut shares[side], duel.moves + steps + 1);
            for &spot in &[from - duel.stride, from + 1, from + duel.stride, from - 1] {
                let tile = &tiles[spot];
                if reached[spot] != self.ratings && tile.opens <= time && time < tile.closes {
                    reached[spot] = self.ratings;
                    self.queue.push((spot, side, steps + 1));
                    share.cells += 1;
                    share.open_moves += tile.closes.min(LASTING_MOVES);
                    if tile.has_food {
                        share.food = share.food.max(FOOD_AT_HAND - FOOD_PER_STEP * steps);
                    }
                }
            }
        }
        shares
    }
}
