//! Today's challenges.

use gloo_timers::callback::Interval;
use strum::VariantArray;
use yew::prelude::*;

use crate::platform::clock;
use crate::replay::Replay;
use crate::round::{Challenge, latest_rules};
use crate::route::{GameId, ReplayMode, Route};
use crate::storage::RecordKey;
use crate::text::fill;
use crate::ui::components::{Button, PageLayout, RecordRow, StoredReplayButton};
use crate::ui::context::{Notice, use_navigator, use_notifier, use_save_data, use_text};
use crate::ui::games::describe_record;
use crate::ui::hooks::{
    LinkFit, Message, SharedRound, challenge_caption, use_is_hidden, use_share,
};

/// Milliseconds between updates of the time that is left.
const REFRESH_PERIOD: u32 = 10_000;

#[component]
pub fn DailyScreen() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    use_periodic_render();

    let today = clock::today();
    let minutes = clock::minutes_to_tomorrow();
    let summary = fill(
        text.daily_summary,
        &[
            ("date", &clock::date(today)),
            ("streak", &save_data.profile().streak(today)),
            ("hours", &(minutes / 60)),
            ("minutes", &(minutes % 60)),
        ],
    );
    html! {
        <PageLayout heading={text.daily_challenge}>
            <p class="quiet">{ summary }</p>
            for &game in GameId::VARIANTS {
                <ChallengeRow {game} day={today} />
            }
        </PageLayout>
    }
}

/// Renders the component again as time passes, while the tab is visible.
#[hook]
fn use_periodic_render() {
    let render = use_force_update();
    let is_hidden = use_is_hidden();
    use_effect_with(is_hidden, move |&is_hidden| {
        let interval =
            (!is_hidden).then(|| Interval::new(REFRESH_PERIOD, move || render.force_update()));
        move || drop(interval)
    });
}

#[derive(PartialEq, Properties)]
struct ChallengeRowProps {
    game: GameId,
    day: u32,
}

#[component]
fn ChallengeRow(&ChallengeRowProps { game, day }: &ChallengeRowProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let navigator = use_navigator();
    let notifier = use_notifier();
    let share = use_share();

    let challenge = Challenge::of(game, day);
    let is_slow = game != GameId::Snake && save_data.settings().slow_ball;
    let options = challenge.options.clone().with_flag("slow", is_slow);
    let key = RecordKey { game, rules: latest_rules(game, &options), options, daily: Some(day) };
    let detail = describe_record(&key, save_data.index(), text);
    let record_key = key.to_string();
    let score = save_data.profile().best(&record_key).score;
    let has_replay = save_data.index().has_replay(&record_key);

    let on_share = {
        let record_key = record_key.clone();
        let send = share.send.clone();
        move |_| {
            let code = save_data.read(|data| data.replay(&record_key));
            let caption = challenge_caption(game, Some(day), &score.to_string(), is_slow, text);
            match code.and_then(|code| Replay::decode(&code)) {
                Ok(replay) => {
                    let round = SharedRound::new(&replay);
                    let (link, warning) = match round.fit {
                        LinkFit::Anywhere => (round.link, None),
                        _ => (round.seed_link, Some(text.sent_without_replay)),
                    };
                    send.emit(Message { caption, link, warning });
                }
                Err(error) => notifier.show(Notice::BadReplay(error)),
            }
        }
    };
    html! {
        <RecordRow {game} {detail} score={score.to_string()}>
            <Button
                class="go"
                label={text.play}
                onclick={navigator.link_to(Route::Game(game, challenge.link()))}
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
