//! The daily challenges of today or of an earlier day as three cards, and the calendar.

use by_address::ByAddress;
use strum::VariantArray;
use yew::prelude::*;

use crate::codec::FormatError;
use crate::engine::{Feat, Place, PlayerName, Standing, TOP_RANK, date_of};
use crate::games::AnyConfig;
use crate::games::breakout::Breakout;
use crate::games::pong::Pong;
use crate::games::snake::{self, SnakeGame};
use crate::platform::{clock, location};
use crate::progress::RecordKey;
use crate::replay::{Challenge, Player, Replay, Simulation};
use crate::round::{Daily, Setup};
use crate::route::{GameId, ReplayMode};
use crate::text::{Text, fill};
use crate::ui::components::{
    Button, ButtonRow, Calendar, LinkField, Medal, NamedButton, PageLayout, Sky,
    StoredReplayButton, game_class, place_class,
};
use crate::ui::context::{
    Notice, SaveDataHandle, use_navigator, use_notifier, use_save_data, use_text,
};
use crate::ui::games::{GameView, describe_level, describe_record};
use crate::ui::hooks::{Message, use_share, use_today};
use crate::view::daily::{DailyResult, daily_name, time_to_next};
use crate::view::labels::game_name;
use crate::view::links::{LinkFit, SharedRound};
use crate::view::snake::directness::squares;
use crate::view::standing::{labelled_standing, target_text};

#[component]
pub fn DailyScreen() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let today = use_today();
    // `None` follows today, past midnight too.
    let earlier_day = use_state(|| None);
    let day = earlier_day.unwrap_or(today);
    let on_choose = Callback::from(move |day| earlier_day.set((day < today).then_some(day)));

    let summary = fill(
        if day == today { text.daily_summary } else { text.practice_summary },
        &[
            ("date", &date_of(day)),
            ("streak", &save_data.streak()),
            ("next", &time_to_next(clock::minutes_to_tomorrow(), text)),
        ],
    );
    let heading = daily_name(Daily::of(GameId::Snake, day), text);
    html! {
        <PageLayout {heading}>
            <div class="scrolls daily">
                <p class="quiet" aria-live="polite">{ summary }</p>
                <div class="daily-cards">
                    for &game in GameId::VARIANTS {
                        <DailyCard key={format!("{game:?} {day}")} daily={Daily::of(game, day)} is_practice={day != today} />
                    }
                </div>
                <Calendar {today} chosen={day} {on_choose} />
            </div>
        </PageLayout>
    }
}

#[derive(PartialEq, Properties)]
struct DailyCardProps {
    daily: Daily,
    is_practice: bool,
}

#[component]
fn DailyCard(&DailyCardProps { daily, is_practice }: &DailyCardProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let navigator = use_navigator();
    let notifier = use_notifier();
    let share = use_share();

    let Daily { game, day } = daily;
    let (link, progress) = (save_data.profile().link_to(daily), save_data.progress());
    let best = progress.best_in(daily).and_then(|key| Some((progress.best(&key)?, key)));
    let rank = progress.rank(Feat::Daily(game, day));
    let (targets, usual, place) = (daily.targets(), daily.config(), Place::of_day(day));
    let detail = match game {
        GameId::Snake => describe_level(&snake::daily::level(day), text),
        GameId::Pong | GameId::Breakout => {
            let rules = usual.mode_info().latest_rules;
            describe_record(
                &RecordKey { game, options: usual.query(), rules, daily: None },
                save_data.index(),
                text,
            )
        }
    };
    let start = match game {
        GameId::Snake => html! { <Start<SnakeGame> {daily} /> },
        GameId::Pong => html! { <Start<Pong> {daily} /> },
        GameId::Breakout => html! { <Start<Breakout> {daily} /> },
    };
    let with_replay =
        best.clone().filter(|(_, key)| save_data.index().has_replay(&key.to_string()));
    let on_send = |standing, key: RecordKey| {
        let (save_data, notifier, send) = (save_data.clone(), notifier.clone(), share.send.clone());
        move |name| match message(daily, standing, &key, name, &save_data, text) {
            Ok(message) => send.emit(message),
            Err(error) => notifier.show(Notice::BadReplay(error)),
        }
    };
    let name = game_name(game, text);
    html! {
        <div class={classes!("daily-card", game_class(game), place_class(place))} role="group" aria-label={name}>
            <div class="view">
                <Sky {place} />
                { start }
            </div>
            <h2>
                { name }
                if let Some((standing, _)) = best {
                    <b>if rank > 0 { <Medal {rank} /> }{ labelled_standing(standing, text) }</b>
                }
            </h2>
            <p>{ detail }</p>
            <ul class="targets">
                for target in 1..=TOP_RANK {
                    <li class={classes!((target <= rank).then_some("met"))}>
                        <Medal rank={target} />
                        { target_text(targets, target, text) }
                    </li>
                }
            </ul>
            <ButtonRow>
                <Button
                    class="go"
                    primary={game == GameId::Snake}
                    label={if is_practice { text.practise } else { text.play }}
                    onclick={move |_| navigator.play(game, link.clone())}
                />
                if let Some((standing, key)) = with_replay {
                    <StoredReplayButton record_key={key.to_string()} mode={ReplayMode::Replay} />
                    <NamedButton label={text.share} on_send={on_send(standing, key)} />
                }
            </ButtonRow>
            <LinkField link={share.uncopied.clone()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StartProps {
    daily: Daily,
}

/// The board as the daily begins.
#[component]
fn Start<G: GameView>(&StartProps { daily }: &StartProps) -> Html {
    let game = use_memo(daily, |daily| {
        let (Setup { config, rules, .. }, _) = Setup::<G>::read(&daily.config().query());
        Simulation::<G>::new(&config, rules, daily.seed()).game
    });
    html! { <G::Still game={ByAddress((*game).clone())} place={Place::of_day(daily.day)} /> }
}

/// The day's best result as a challenge. `key` is that of its record. A card has no room to offer a long
/// link beside a short one, so it sends whichever fits a chat.
fn message(
    daily: Daily,
    standing: Standing,
    key: &RecordKey,
    name: PlayerName,
    save_data: &SaveDataHandle,
    text: &Text,
) -> Result<Message, FormatError> {
    let replay = Replay::decode(&save_data.read(|data| data.replay(&key.to_string()))?)?;
    let result = DailyResult {
        daily,
        config: AnyConfig::read(daily.game, &replay.options).ok_or(FormatError::Newer)?,
        standing,
        try_number: save_data.progress().tries(daily).and_then(|tries| tries.best),
        streak: save_data.streak_on(daily.day),
        squares: squares(&replay),
    };
    let challenge = Challenge::sent_by(Player { name, ..save_data.profile().player() });
    let links =
        SharedRound::new(&replay, standing.pack(), location::site()).as_challenge(challenge);
    let (link, warning) = match links.fit {
        LinkFit::Anywhere => (links.main, None),
        _ => (links.short, Some(text.sent_without_replay)),
    };
    Ok(Message { caption: result.caption(text), link, warning })
}
