//! The ways to pass a finished round on: a challenge, its replay, a file and a picture.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use super::parcel::Parcel;
use super::picture::ResultPicture;
use crate::cup::Table;
use crate::engine::{Options, Place, PlayerName};
use crate::platform::location;
use crate::progress::{Rating, RecordKey};
use crate::replay::Player;
use crate::round::{Daily, Round};
use crate::route::{Named, ReplayMode, Route};
use crate::ui::components::{
    Button, ButtonRow, HiddenLink, LinkField, NamedButton, PictureButton, SaveReplayButton,
    SendResults,
};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::games::{BoardInfo, GameView, Shared, round_title};
use crate::ui::hooks::{Message, use_share};
use crate::view::daily::DailyResult;
use crate::view::links::{LinkFit, Links, SharedRound};

#[derive(PartialEq, Properties)]
pub struct SharingProps<G: GameView> {
    pub round: Shared<Round<G>>,
    pub info: Rc<BoardInfo>,
    pub place: Place,
    pub rating: Option<Rating>,
    /// If the round was the day's challenge.
    pub daily_result: Option<DailyResult>,
    /// The daily challenge that the round is, even as practice.
    pub daily: Option<Daily>,
    pub cup: Option<Rc<Table>>,
    /// `None` makes Share the main button.
    pub main_button: Option<Html>,
    /// The rows between the main button and the rest.
    pub children: Html,
}

#[component]
pub fn Sharing<G: GameView>(props: &SharingProps<G>) -> Html {
    let SharingProps { round, info, daily_result, .. } = props;
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let share = use_share();
    let shared = use_memo(round.id(), |_| {
        SharedRound::new(&round.replay(), round.game().standing().pack(), location::site())
    });
    let key = RecordKey::of(&round.summary());
    let title = round_title(&key, props.daily, save_data.index(), text);
    let parcel = Rc::new(Parcel {
        round: round.clone(),
        shared: shared.clone(),
        info: info.clone(),
        daily: daily_result.clone(),
        title: title.clone(),
        text,
    });
    let player = save_data.profile().player();
    let links = use_memo((round.id(), player.clone()), |(_, player)| parcel.links(player));
    let replay_link = use_memo(round.id(), |_| shared.as_replay().main);
    let challenge = parcel.challenge(&player);

    let is_players_own = challenge.is_some() && parcel.is_own(&player);
    let is_reply =
        is_players_own && challenge.as_ref().is_some_and(|challenge| challenge.answers.is_some());
    let share_button = |label, primary, choose: fn(Links) -> String| {
        let (parcel, id) = (parcel.clone(), player.id);
        let on_send = share.send.reform(move |name| {
            let player = Player { id, name };
            let link = choose(parcel.links(&player));
            Message { caption: parcel.caption(&player), link, warning: None }
        });
        if is_players_own {
            html! { <NamedButton {label} {primary} {on_send} /> }
        } else {
            html! { <Button {label} {primary} onclick={on_send.reform(|_| PlayerName::default())} /> }
        }
    };
    let label = if is_reply { text.send_it_back } else { text.share };
    let main_share = share_button(label, props.main_button.is_none(), |links| links.main);
    let short_share = share_button(text.short_link, false, |links| links.short);
    // The replay of the player's round keeps its challenge, so that its result can still send that.
    let on_watch = {
        let (navigator, round) = (navigator.clone(), round.clone());
        let challenge = if is_players_own { challenge.clone() } else { None };
        move |_| {
            navigator.push(&Route::Recorded(
                ReplayMode::Replay,
                round.replay().with_challenge(challenge.clone()).encode(),
            ))
        }
    };
    let cup = if is_players_own && !is_reply { props.cup.clone() } else { None };
    let watched = round.seats().recording().map(|watched| watched.replay.clone());
    html! {
        <>
            <ButtonRow class="button-row main">{ props.main_button.clone().unwrap_or(main_share.clone()) }</ButtonRow>
            { props.children.clone() }
            <ButtonRow class="links">
                if let Some(watched) = watched {
                    if challenge.is_some() {
                        <Button label={text.race} onclick={move |_| navigator.race(&watched)} />
                    }
                } else {
                    <Button label={text.watch} onclick={on_watch} />
                }
                // A challenge would show the other players the way through a cup's board.
                if let Some(table) = cup.clone() {
                    <SendResults {table} />
                } else if props.main_button.is_some() {
                    { main_share }
                }
                <PictureButton file_name={format!("tricade-{}.png", G::ID.name())}>
                    <ResultPicture<G>
                        round={round.clone()}
                        info={info.clone()}
                        place={props.place}
                        rating={props.rating}
                        daily={daily_result.clone()}
                        hides_route={props.daily.is_some() || cup.is_some() || props.round.setup().config.mode_info().is_puzzle}
                        name={challenge.clone().unwrap_or_default().sender.name}
                        {title}
                    />
                </PictureButton>
                if links.fit == LinkFit::Long {
                    { short_share }
                }
                if links.fit != LinkFit::Anywhere {
                    <SaveReplayButton game={G::ID} shared={ByAddress(shared)} />
                }
            </ButtonRow>
            if let Some(warning) = links.fit.warning(text) {
                <p class="small-print">{ warning }</p>
            }
            <HiddenLink marker="data-share-link" link={String::clone(&replay_link)} label={text.link} />
            if challenge.is_some() {
                <HiddenLink marker="data-challenge-link" link={links.main.clone()} label={text.challenge_link} />
            }
            <LinkField link={share.uncopied} />
        </>
    }
}
