//! A result as a picture to share.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use crate::engine::{Measure, Options, Place, PlayerName};
use crate::progress::Rating;
use crate::round::Round;
use crate::route::GameId;
use crate::ui::components::{PICTURE_WIDTH, PictureFrame, PictureLine, game_class};
use crate::ui::context::use_text;
use crate::ui::games::{BoardInfo, GameView, Shared};
use crate::view::daily::DailyResult;
use crate::view::labels::prize_name;
use crate::view::standing::labelled_standing;

const HEIGHT: i32 = 1200;
/// A longer route would cover the whole board.
const STEPS_OF_ROUTE: usize = 400;
/// From one of a daily's squares to the next.
const SQUARE_PITCH: i32 = 32;

#[derive(PartialEq, Properties)]
pub struct ResultPictureProps<G: GameView> {
    pub round: Shared<Round<G>>,
    pub info: Rc<BoardInfo>,
    pub place: Place,
    pub title: String,
    /// Of the player. It may be empty.
    pub name: PlayerName,
    pub rating: Option<Rating>,
    pub daily: Option<DailyResult>,
    /// Others have yet to find their own way through this board.
    pub hides_route: bool,
}

#[component]
pub fn ResultPicture<G: GameView>(props: &ResultPictureProps<G>) -> Html {
    let ResultPictureProps { round, info, daily, name, .. } = props;
    let text = use_text();
    // Where the snake ended would tell of its route too.
    let (game, past) = if props.hides_route && G::ID == GameId::Snake {
        (round.game_at(0), Vec::new())
    } else {
        (round.game().clone(), round.last_states(STEPS_OF_ROUTE))
    };
    let result = if round.setup().config.mode_info().has_several_players() {
        format!("{} {}", info.heading, info.score_text)
    } else if round.game().standing().measure == Measure::Margin {
        info.score_text.to_string()
    } else {
        labelled_standing(round.game().standing(), text)
    };
    let mut facts = Vec::from_iter((!name.is_empty()).then(|| name.to_string()));
    facts.extend(props.rating.and_then(|rating| prize_name(rating, text)));
    facts.extend(daily.iter().flat_map(|daily| daily.facts(text)));
    let squares = daily.as_ref().map_or(&[][..], |daily| &daily.squares);
    let left = (PICTURE_WIDTH - SQUARE_PITCH * squares.len() as i32) / 2;
    html! {
        <PictureFrame place={props.place} class={game_class(G::ID)} title={props.title.clone()} height={HEIGHT}>
            <svg x="50" y="200" width="980" height="640">
                <G::Still game={ByAddress(game)} past={Vec::from_iter(past.into_iter().map(ByAddress))} place={props.place} />
            </svg>
            <g class="squares">
                for (place, &square) in (0..).zip(squares) {
                    <rect class={<&str>::from(square)} x={(left + SQUARE_PITCH * place + 2).to_string()} y="858" width="28" height="28" rx="6" />
                }
            </g>
            <PictureLine class="big" y={990} size={112} words={result} />
            <PictureLine y={1058} size={42} words={facts.join(" · ")} />
        </PictureFrame>
    }
}
