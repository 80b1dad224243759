//! What a game provides so that `GameScreen` can show it.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use crate::editor::Draft;
use crate::engine::{Direction, Game, Outcome, Playable};
use crate::round::{Action, EventLog, Phase, Pilot, Targets};
use crate::route::Query;
use crate::storage::SaveIndex;
use crate::text::Text;
use crate::ui::components::{Choices, Epilogue, ModeCard, Picture, Side};
use crate::ui::context::{DisplayPrefs, Notice};

/// How a game looks: its board, the words around it, and its menu.
pub trait GameView: Playable {
    /// The component that draws the game.
    type Board: BaseComponent<Properties = BoardProps<Self>>;

    /// The link's options for the game that plays behind the title.
    const SCENERY_OPTIONS: &str;

    /// That game, drawn without the stable markup.
    fn scenery(self: &Rc<Self>, progress: Option<f64>) -> Html;

    fn board_info(&self, prefs: DisplayPrefs) -> BoardInfo;
    fn menu(config: &Self::Config, text: &'static Text) -> Menu;

    /// What a mode's card says in place of its best.
    fn progress(_config: &Self::Config, _saved: &SaveIndex, _text: &Text) -> Option<AttrValue> {
        None
    }

    /// What the player's finished round leads to. `saved` does not have its result yet.
    fn epilogue(&self, _saved: &SaveIndex, _text: &Text) -> Epilogue {
        Epilogue::default()
    }

    /// More for the title, under the modes.
    fn title_extras(_config: &Self::Config, _on_choose: &Callback<Query>) -> Option<Html> {
        None
    }

    /// More for the options, under their rows of choices.
    fn options_extras(_config: &Self::Config, _on_choose: &Callback<Query>) -> Option<Html> {
        None
    }

    /// The chosen level as a draft for the editor.
    fn copy_to_edit(_config: &Self::Config, _text: &'static Text) -> Option<Draft> {
        None
    }

    /// Gives a config the level set that it names, if that is on this device.
    fn use_saved_levels(_config: &mut Self::Config, _saved: &SaveIndex) {}

    /// Adds what comes from saved data and not from the link. On an error the config still plays.
    fn personalise(
        _config: &mut Self::Config,
        _saved: &SaveIndex,
        _text: &Text,
    ) -> Result<(), Notice> {
        Ok(())
    }
}

/// A game as a prop. Each step makes a new one, so comparing addresses is enough.
pub type Shared<G> = ByAddress<Rc<G>>;

/// What every game's board is drawn from.
#[derive(PartialEq, Properties)]
pub struct BoardProps<G: Playable> {
    pub game: Shared<G>,
    /// The round that is being raced, in a game that shows it.
    pub ghost: Option<Shared<G>>,
    pub phase: Phase,
    pub pilot: Pilot,
    /// How many times faster than real time it is being watched.
    pub speed: u32,
    /// Each player's turn that is waiting for its step.
    pub next_turns: [Option<Direction>; 2],
    /// How far the frame is from the last step to the next. `None` unless the round is live.
    pub progress: Option<f64>,
    pub events: EventLog,
    pub on_action: Callback<Action>,
}

/// What the screen shows around and over a board.
#[derive(PartialEq)]
pub struct BoardInfo {
    /// In the board's own units.
    pub width: usize,
    pub height: usize,
    /// The board is shown a quarter turn clockwise.
    pub turned: bool,
    /// The score as it is shown, which in a match has both sides' points.
    pub score_text: AttrValue,
    /// The heading of the result.
    pub verdict: &'static str,
    /// A line more for the result.
    pub remark: Option<String>,
    /// What the result's stars need, in a round that has them.
    pub star_targets: Option<Targets>,
    /// What the round asks for, under the board: a heading, and small print.
    pub briefing: Option<(String, String)>,
    /// Where a panel stands so as not to hide the place that matters.
    pub overlay_side: Option<Side>,
    /// The state of play in words, for a screen reader.
    pub report: AttrValue,
}

impl BoardInfo {
    /// What suits a game for one player on an upright board.
    pub fn new(game: &impl Game, width: usize, height: usize, text: &Text) -> Self {
        Self {
            width,
            height,
            turned: false,
            score_text: game.score().to_string().into(),
            verdict: match game.outcome() {
                Some(Outcome::Won) => text.you_win,
                Some(Outcome::Finished) => text.finished,
                Some(Outcome::Lost) | None => text.game_over,
            },
            remark: None,
            star_targets: None,
            briefing: None,
            overlay_side: None,
            report: AttrValue::default(),
        }
    }
}

/// The choices on a title. Each holds the link's options that it leads to.
#[derive(Clone, PartialEq)]
pub struct Menu {
    pub modes: Vec<ModeCard>,
    /// Of the chosen mode.
    pub name: &'static str,
    /// The chosen mode, explained in a line.
    pub hint: &'static str,
    pub options: Vec<Choices<Query>>,
    /// The chosen options that are not defaults, in a few words each.
    pub tags: Vec<String>,
}

impl Menu {
    pub fn new(hint: &'static str) -> Self {
        Self { modes: Vec::new(), name: "", hint, options: Vec::new(), tags: Vec::new() }
    }

    pub fn add_mode(
        &mut self,
        name: &'static str,
        picture: &'static Picture,
        options: Query,
        is_chosen: bool,
    ) {
        if is_chosen {
            self.name = name;
        }
        let progress = AttrValue::default();
        self.modes.push(ModeCard { name: name.into(), picture, progress, options, is_chosen });
    }
}
