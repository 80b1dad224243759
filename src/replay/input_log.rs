//! The inputs of a round, one for each step.

use std::cell::RefCell;
use std::rc::Rc;

use crate::engine::PackedInput;

/// Eleven hours of a ball game.
pub const MOST_STEPS: usize = 4_000_000;

/// A list of inputs that is cheap to clone.
///
/// A reducer clones its state on every step. Clones therefore share one list, which only grows,
/// and each sees its own length of it: a step costs the same however long the round is.
#[derive(Clone, Debug, Default)]
pub struct InputLog {
    shared: Rc<RefCell<Vec<PackedInput>>>,
    length: usize,
}

impl InputLog {
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn get(&self, step: usize) -> Option<PackedInput> {
        self.shared.borrow()[..self.length].get(step).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = PackedInput> {
        (0..).map_while(|step| self.get(step))
    }

    /// Takes no time for an earlier clone of this log.
    pub fn starts_with(&self, start: &Self) -> bool {
        start.length <= self.length
            && (Rc::ptr_eq(&self.shared, &start.shared)
                || self.shared.borrow().starts_with(&start.shared.borrow()[..start.length]))
    }

    #[must_use]
    pub fn first(&self, count: usize) -> Self {
        Self { shared: self.shared.clone(), length: self.length.min(count) }
    }

    /// A full log records no more.
    pub fn push(&mut self, input: PackedInput) {
        let another_clone_has_grown = self.shared.borrow().len() > self.length;
        if another_clone_has_grown {
            *self = self.iter().collect();
        }
        if self.length < MOST_STEPS {
            self.shared.borrow_mut().push(input);
            self.length += 1;
        }
    }
}

impl PartialEq for InputLog {
    fn eq(&self, other: &Self) -> bool {
        self.length == other.length && self.starts_with(other)
    }
}

impl Eq for InputLog {}

impl FromIterator<PackedInput> for InputLog {
    fn from_iter<I: IntoIterator<Item = PackedInput>>(inputs: I) -> Self {
        let inputs = Vec::from_iter(inputs);
        Self { length: inputs.len(), shared: Rc::new(RefCell::new(inputs)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clones_do_not_disturb_each_other() {
        let mut first: InputLog = [[1, 0]].into_iter().collect();
        let mut second = first.clone();
        first.push([2, 0]);
        second.push([3, 0]);
        assert_eq!([first.get(1), second.get(1)], [Some([2, 0]), Some([3, 0])]);
        assert_ne!(first, second);
    }
}
