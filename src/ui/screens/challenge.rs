//! The card that a challenge opens on. Nothing on it plays, since that would give the route away.

use std::ops::ControlFlow;
use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use crate::codec::FormatError;
use crate::engine::{Options, Standing};
use crate::platform::tasks::Slices;
use crate::progress::RecordKey;
use crate::replay::{Challenge, Replay, ReplayIndex};
use crate::round::Daily;
use crate::route::{ReplayMode, Route, Sent};
use crate::text::fill;
use crate::ui::components::{BackButton, Button, ButtonRow, Icon, Sky, game_class, place_class};
use crate::ui::context::{
    Notice, use_display_prefs, use_navigator, use_notifier, use_save_data, use_text, use_visit,
};
use crate::ui::games::{GameView, PlaceRule, Rule, Shared, round_title};
use crate::ui::hooks::{use_menu_input, use_primary_focus, use_today};
use crate::view::challenge::{answer_lines, friend_name, headline, own_name};

#[derive(PartialEq, Properties)]
pub struct ChallengeScreenProps {
    pub replay: Rc<Replay>,
}

#[component]
pub fn ChallengeScreen<G: GameView>(
    ChallengeScreenProps { replay }: &ChallengeScreenProps,
) -> Html {
    use_menu_input();
    let (navigator, notifier) = (use_navigator(), use_notifier());
    let recording = use_memo((), |()| {
        let recording = ReplayIndex::<G>::new(replay.clone())?;
        // A round of two players is shared as a plain replay, never as a challenge.
        if recording.config.mode_info().has_several_players() {
            return Err(FormatError::Altered);
        }
        Ok(Rc::new(recording))
    });
    use_effect_with(recording.as_ref().as_ref().err().copied(), move |&error| {
        if let Some(error) = error {
            navigator.replace(&Route::home());
            notifier.show(Notice::BadCode(Sent::Challenge, error));
        }
    });
    html! {
        if let Ok(recording) = &*recording {
            <Card<G> recording={ByAddress(recording.clone())} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct CardProps<G: GameView> {
    recording: Shared<ReplayIndex<G>>,
}

#[component]
fn Card<G: GameView>(CardProps { recording }: &CardProps<G>) -> Html {
    let (text, prefs) = (use_text(), use_display_prefs());
    let save_data = use_save_data();
    let navigator = use_navigator();
    let last_title = use_visit().last_title;
    let today = use_today();
    use_primary_focus(());

    let ReplayIndex { replay, config, .. } = &***recording;
    let standing = use_standing(recording);
    let start = use_memo((), |()| ByAddress(recording.at(0).game));
    let code = use_memo((), |()| replay.encode());
    let open = |mode| navigator.link_to(Route::Recorded(mode, String::clone(&code)));
    let (on_race, on_watch) = (open(ReplayMode::Race), open(ReplayMode::Replay));

    let daily = Daily::played_by(G::ID, &replay.options, Some(replay.seed), today);
    let place = PlaceRule::of::<G>(config, None, daily).place(prefs.place);
    let key = RecordKey { rules: replay.rules, ..RecordKey::latest::<G>(config) };
    let title = round_title(&key, daily, save_data.index(), text);
    let daily_note = daily
        .map(|daily| if daily.day == today { text.counts_as_daily } else { text.daily_practice });
    let challenge = replay.challenge.clone().unwrap_or_default();
    let unproved = replay
        .claim()
        .map(|_| fill(text.unproved_hint, &[("name", &friend_name(&challenge.sender.name, text))]));
    html! {
        <main class={classes!("challenge-screen", game_class(G::ID), place_class(place))}>
            <Sky {place} />
            <section class="challenge-card" data-challenge="">
                <header data-row="">
                    <BackButton on_back={move |()| navigator.back(&last_title)} />
                    <p><b>{ "Tricade" }</b>{ " " }{ title }</p>
                </header>
                <Headline {challenge} {standing} />
                <div class="start-of-board"><G::Still game={ByAddress::clone(&start)} {place} /></div>
                <ul class="rules scrolls" tabindex="0" aria-label={text.rules}>
                    for Rule { icon, line, .. } in G::rules(config, save_data.index(), text) {
                        <li><Icon kind={icon} />{ line }</li>
                    }
                    for note in unproved.iter().map(String::as_str).chain(daily_note) {
                        <li class="note">{ note }</li>
                    }
                </ul>
                <div class="replies">
                    <ButtonRow><Button label={text.beat_it} primary=true onclick={on_race} /></ButtonRow>
                    if unproved.is_none() {
                        <ButtonRow class="links"><Button label={text.watch_the_round} onclick={on_watch} /></ButtonRow>
                    }
                </div>
            </section>
        </main>
    }
}

/// The result, which is worked out by playing the replay through. `None` until that is done.
#[hook]
fn use_standing<G: GameView>(recording: &ReplayIndex<G>) -> Option<Standing> {
    let standing = use_state(|| None);
    let (mut recording, set_standing) = (recording.clone(), standing.setter());
    use_effect_with((), move |()| {
        let work = Slices::run(move || {
            recording.index_more();
            if recording.is_complete() {
                set_standing.set(Some(recording.standing()));
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        move || drop(work)
    });
    *standing
}

#[derive(PartialEq, Properties)]
struct HeadlineProps {
    challenge: Rc<Challenge>,
    standing: Option<Standing>,
}

/// Who did what, and how the two stand if the challenge is an answer.
#[component]
fn Headline(HeadlineProps { challenge, standing }: &HeadlineProps) -> Html {
    let text = use_text();
    let reader = use_save_data().profile().player();
    let Some(standing) = *standing else {
        return html! { <hgroup><h1>{ text.loading }</h1></hgroup> };
    };
    let [before, result, after] = headline(&challenge.sender, standing, text);
    let answer = challenge.answers.as_ref().and_then(|answered| {
        let name_of = if challenge.is_for(&reader) { own_name } else { friend_name };
        let names =
            [friend_name(&challenge.sender.name, text), name_of(&answered.player.name, text)];
        answer_lines(challenge, standing, &names, text)
    });
    html! {
        <hgroup>
            <h1>
                { before }<b>{ result }</b>{ after }
                if challenge.claim.is_some() {
                    { " " }<small>{ text.unproved }</small>
                }
            </h1>
            for line in answer.into_iter().flatten() {
                <p>{ line }</p>
            }
        </hgroup>
    }
}
