//! What a game provides so that `GameScreen` can show it.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use super::{BoardInfo, Description, Rule};
use crate::editor::AnyDraft;
use crate::engine::{Options, Place, Playable};
use crate::round::{Daily, Round};
use crate::sound::Groove;
use crate::storage::{SaveIndex, SavedOptions};
use crate::text::Text;
use crate::ui::components::Picture;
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
