//! The challenges of today or of an earlier day, and the calendar.

use strum::VariantArray;
use yew::prelude::*;

use crate::engine::{Feat, Place, TOP_RANK, date_of};
use crate::games::snake::daily;
use crate::platform::clock;
use crate::progress::RecordKey;
use crate::replay::Replay;
use crate::round::Daily;
use crate::route::{GameId, ReplayMode};
use crate::text::fill;
use crate::ui::components::{Button, Calendar, Medal, PageLayout, RecordRow, StoredReplayButton};
use crate::ui::context::{Notice, use_navigator, use_notifier, use_save_data, use_text};
use crate::ui::games::{SnakeThumbnail, describe_level, describe_record};
use crate::ui::hooks::{LinkFit, Message, SharedRound, use_share, use_today};
use crate::view::labels::game_name;
use crate::view::record_caption;
use crate::view::standing::{best_text, target_text};

#[component]
pub fn DailyScreen() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let today = use_today();
    // `None` follows today, past midnight too.
    let earlier_day = use_state(|| None);
    let day = earlier_day.unwrap_or(today);
    let on_choose = Callback::from(move |day| earlier_day.set((day < today).then_some(day)));

    let minutes = clock::minutes_to_tomorrow();
    let summary = fill(
        if day == today { text.daily_summary } else { text.practice_summary },
        &[
            ("date", &date_of(day)),
            ("streak", &save_data.streak()),
            ("hours", &(minutes / 60)),
            ("minutes", &(minutes % 60)),
        ],
    );
    html! {
        <PageLayout heading={text.daily_challenge}>
            <div class="scrolls daily">
                <div>
                    <p class="quiet" aria-live="polite">{ summary }</p>
                    for &game in GameId::VARIANTS {
                        <DailyRow daily={Daily::of(game, day)} is_practice={day != today} />
                    }
                </div>
                <Calendar {today} chosen={day} {on_choose} />
            </div>
        </PageLayout>
    }
}

#[derive(PartialEq, Properties)]
struct DailyRowProps {
    daily: Daily,
    is_practice: bool,
}

#[component]
fn DailyRow(&DailyRowProps { daily, is_practice }: &DailyRowProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let navigator = use_navigator();
    let notifier = use_notifier();
    let share = use_share();

    let Daily { game, day } = daily;
    let profile = save_data.profile();
    let link = profile.link_to(daily);
    let key = profile.progress.best_in(daily).unwrap_or_else(|| {
        let usual = daily.config();
        RecordKey {
            game,
            options: usual.query(),
            rules: usual.mode_info().latest_rules,
            daily: Some(day),
        }
    });
    let record_key = key.to_string();
    let best = profile.progress.best(&key);
    let score = best_text(best, text);
    let rank = profile.progress.rank(Feat::Daily(game, day));
    let has_replay = save_data.index().has_replay(&record_key);
    let targets = daily.targets();
    let (detail, picture) = match game {
        GameId::Snake => {
            let level = daily::level(day);
            (
                describe_level(&level, text),
                html! { <SnakeThumbnail {level} place={Place::of_day(day)} /> },
            )
        }
        _ => (describe_record(&key, save_data.index(), text), Html::default()),
    };

    let on_share = {
        let record_key = record_key.clone();
        let send = share.send.clone();
        let caption = best.map(|best| record_caption(&key, best, text)).unwrap_or_default();
        move |_| {
            let code = save_data.read(|data| data.replay(&record_key));
            match code.and_then(|code| Replay::decode(&code)) {
                Ok(replay) => {
                    let round = SharedRound::new(&replay);
                    let (link, warning) = match round.fit {
                        LinkFit::Anywhere => (round.link, None),
                        _ => (round.seed_link, Some(text.sent_without_replay)),
                    };
                    send.emit(Message { caption: caption.clone(), link, warning });
                }
                Err(error) => notifier.show(Notice::BadReplay(error)),
            }
        }
    };
    html! {
        <RecordRow name={game_name(game, text)} {detail} {score} {picture}>
            <ul class="targets">
                for target in 1..=TOP_RANK {
                    <li class={classes!((target <= rank).then_some("met"))}>
                        <Medal rank={target} />
                        { target_text(targets, target, text) }
                    </li>
                }
            </ul>
            <Button
                class="go"
                primary={game == GameId::Snake}
                label={if is_practice { text.practise } else { text.play }}
                onclick={move |_| navigator.play(game, link.clone())}
            />
            if has_replay {
                <StoredReplayButton {record_key} mode={ReplayMode::Replay} />
                <Button label={text.share} onclick={on_share} />
            }
            if let Some(value) = share.uncopied {
                <input class="address" readonly=true {value} aria-label={text.link} />
            }
        </RecordRow>
    }
}
