//! What a game provides so that `GameScreen` can show it.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use crate::editor::AnyDraft;
use crate::engine::{Measure, Options, Outcome, Place, Playable};
use crate::round::{Daily, Round};
use crate::sound::Groove;
use crate::storage::{SaveIndex, SavedOptions};
use crate::text::Text;
use crate::ui::components::{IconKind, Picture, Side, StageName};
use crate::ui::context::DisplayPrefs;

/// How a game looks: its board, the words around it, and its menu.
pub trait GameView: Playable<Config: SavedOptions> {
    /// The component that draws the game.
    type Board: BaseComponent<Properties = BoardProps<Self>>;

    /// The same without the stable markup, for the game behind the title and for a loss's last moments.
    type Scenery: BaseComponent<Properties = BoardProps<Self>>;
    /// One state of the game as a single SVG, for a card or a picture.
    type Still: BaseComponent<Properties = StillProps<Self>>;
    /// The title's rows under the cards of the modes.
    type TitleRows: BaseComponent<Properties = MenuProps<Self::Config>>;
    /// The rows of the Options panel.
    type OptionRows: BaseComponent<Properties = MenuProps<Self::Config>>;

    /// The options of the game that plays behind the title.
    fn scenery_config() -> Self::Config;

    /// `level` is the one that the round has reached, in a mode that goes from level to level.
    fn place(config: &Self::Config, level: Option<usize>) -> PlaceRule;

    /// The tempo and the layers of the music.
    fn groove(&self) -> Groove;

    fn board_info(round: &Round<Self>, prefs: DisplayPrefs) -> BoardInfo;
    /// The cards of the title. `occasion` is a daily or a made level that the title has been on.
    fn modes(occasion: Option<&Self::Config>, text: &Text) -> Vec<ModeEntry<Self::Config>>;
    fn describe(config: &Self::Config, saved: &SaveIndex, text: &Text) -> Description;

    /// What a player must know who is sent these options by someone else.
    fn rules(config: &Self::Config, saved: &SaveIndex, text: &Text) -> Vec<Rule> {
        Rule::of_description(Self::describe(config, saved, text), config.mode_info().measure, text)
    }

    /// Whether the board is shown a quarter turn clockwise.
    fn is_turned(&self, _prefs: DisplayPrefs) -> bool {
        false
    }

    /// The chosen level as a draft for the editor.
    fn copy_to_edit(_config: &Self::Config, _text: &'static Text) -> Option<AnyDraft> {
        None
    }
}

/// Where a mode is played.
#[derive(Clone, Copy, PartialEq)]
pub enum PlaceRule {
    Fixed(Place),
    /// A free round's, unless the player has chosen another.
    Usual(Place),
}

impl PlaceRule {
    /// A daily challenge has the place of its day, whatever its mode.
    pub fn of<G: GameView>(config: &G::Config, level: Option<usize>, daily: Option<Daily>) -> Self {
        match daily {
            Some(daily) => Self::Fixed(Place::of_day(daily.day)),
            None => G::place(config, level),
        }
    }

    pub fn place(self, chosen: Option<Place>) -> Place {
        match self {
            Self::Fixed(place) => place,
            Self::Usual(usual) => chosen.unwrap_or(usual),
        }
    }
}

/// A round or a game as a prop. Each step makes a new one, so comparing addresses is enough.
pub type Shared<G> = ByAddress<Rc<G>>;

/// What every game's board is drawn from.
#[derive(PartialEq, Properties)]
pub struct BoardProps<G: Playable> {
    pub round: Shared<Round<G>>,
    /// How far the frame is from the last step to the next. `None` while nothing moves.
    pub step_fraction: Option<f64>,
    pub place: Place,
}

/// What every game's still picture is drawn from.
#[derive(PartialEq, Properties)]
pub struct StillProps<G: Playable> {
    pub game: Shared<G>,
    /// The states that led to it, the earliest first. Snake draws its route from them.
    #[prop_or_default]
    pub past: Vec<Shared<G>>,
    pub place: Place,
}

/// One rule of a mode.
#[derive(PartialEq)]
pub struct Rule {
    pub icon: IconKind,
    /// It stands for the line where there is little room.
    pub name: String,
    pub line: String,
}

impl Rule {
    /// Those of a mode whose hint says it all.
    pub fn of_description(
        Description { name, hint, .. }: Description,
        measure: Measure,
        text: &Text,
    ) -> Vec<Self> {
        let mut rules = vec![Self { icon: IconKind::Legend, name: name.into(), line: hint }];
        if measure == Measure::Points {
            let line = text.more_points_win;
            rules.insert(0, Self { icon: IconKind::Records, name: line.into(), line: line.into() });
        }
        rules
    }
}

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
    /// The round has no goal, and leaves the line under the board free for a newcomer's.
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

/// What a game's rows in a menu are made from.
#[derive(Clone, PartialEq, Properties)]
pub struct MenuProps<Config: PartialEq> {
    pub config: Config,
    pub on_choose: Callback<Config>,
}

/// A mode that the title offers.
#[derive(Clone, PartialEq)]
pub struct ModeEntry<Config> {
    pub name: &'static str,
    pub picture: Picture,
    /// The options that it leads to.
    pub config: Config,
}

/// A mode and its options in words.
#[derive(Default)]
pub struct Description {
    pub name: &'static str,
    /// The mode, explained in a line.
    pub hint: String,
    /// The options that are not defaults, in a few words each.
    pub tags: Vec<String>,
    /// What the mode's card says in place of its best.
    pub progress: Option<String>,
}

impl Description {
    pub fn new(name: &'static str, hint: &str) -> Self {
        Self { name, hint: hint.into(), ..Self::default() }
    }
}
