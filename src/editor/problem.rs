//! What the editor warns of.

/// Something on a sheet that will not play as it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    /// `None` if it is of the whole sheet.
    pub cell: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    OutOfReach,
    /// A portal without its twin, or a key, a lock, a plate or a gate without its other half.
    Unpaired,
    /// The goal needs food at random, and that is never put in a dead end.
    NoRoomForFood,
    OnlyInPuzzles,
    NotInPuzzles,
    /// A puzzle has neither food nor a flag.
    NothingToSolve,
    NothingToBreak,
    NeverDrops,
}

/// What an edit could not do, or did besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    NoRoomForSnake,
    NotBesideTail,
    /// A new start has made a lengthened snake three cells long again.
    TailLost,
    AllPairsUsed,
    BecamePuzzle,
    /// A smaller size has left some of the drawing outside.
    CutOff,
}
