//! What one step consumes.

/// What a player can do in a step besides moving the paddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Launch,
    MoveOn,
}

/// One step's move of the paddle, in whole units, and its action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub slide: i16,
    pub action: Option<Action>,
}
