//! What the screen shows around and over a board.

use yew::prelude::*;

use crate::engine::{Outcome, Playable};
use crate::round::Round;
use crate::text::Text;
use crate::ui::components::{Side, StageName};

/// What the screen shows around and over a board.
#[derive(PartialEq)]
pub struct BoardInfo {
    /// In the board's own units.
    pub width: usize,
    pub height: usize,
    /// The score as it is shown, which in a match has both sides' points.
    pub score_text: AttrValue,
    /// The heading of the result.
    pub heading: &'static str,
    /// Set if the heading names the winner: the class that gives it that side's colour.
    pub winner_class: Option<String>,
    /// In a round that is measured in moves.
    pub moves: Option<usize>,
    /// The score that wins.
    pub goal: Option<u32>,
    /// The line under the board is free, so it may show a newcomer's next goal.
    pub takes_near_goal: bool,
    /// A line more for the result.
    pub remark: Option<String>,
    /// What the pause menu and the result show of the round, besides its score.
    pub recap: Html,
    /// The menu that the game waits on.
    pub choice: Option<Html>,
    /// The one that it has reached, in a mode that goes from level to level.
    pub level: Option<usize>,
    pub stage: Option<StageName>,
    pub is_slow: bool,
    pub has_meter: bool,
    pub has_hint_above: bool,
    /// What the round asks for, under the board: a heading, and small print.
    pub briefing: Option<(String, String)>,
    pub puzzle: Option<PuzzleInfo>,
    /// Where a panel stands so as not to hide the place that matters.
    pub overlay_side: Option<Side>,
    /// The state of play in words, for a screen reader.
    pub report: AttrValue,
}

#[derive(PartialEq)]
pub struct PuzzleInfo {
    /// What stands over its buttons: the solver's advice, or else the goal.
    pub line: AttrValue,
    pub has_crown: bool,
}

impl BoardInfo {
    /// What suits a game for one player on an upright board.
    pub fn new<G: Playable>(round: &Round<G>, width: usize, height: usize, text: &Text) -> Self {
        Self {
            width,
            height,
            score_text: round.score().to_string().into(),
            heading: match round.game().outcome() {
                Some(Outcome::Won) => text.you_win,
                Some(Outcome::Finished) => text.finished,
                Some(Outcome::Lost) | None => text.game_over,
            },
            winner_class: None,
            moves: None,
            goal: None,
            takes_near_goal: false,
            remark: None,
            recap: Html::default(),
            choice: None,
            level: round.game().level_progress().map(|levels| levels.reached.level),
            stage: None,
            is_slow: false,
            has_meter: false,
            has_hint_above: false,
            briefing: None,
            puzzle: None,
            overlay_side: None,
            report: AttrValue::default(),
        }
    }
}
