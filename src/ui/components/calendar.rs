//! A month of daily challenges, with the medals won on each day.

use strum::VariantArray;
use yew::prelude::*;

use super::{Button, ButtonRow, IconKind, medal};
use crate::engine::Feat;
use crate::platform::clock;
use crate::route::GameId;
use crate::storage::Profile;
use crate::text::{Text, fill};
use crate::ui::context::{use_save_data, use_text};

/// Day 0 was a Thursday, and a week starts on Monday.
const FIRST_WEEKDAY: u32 = 3;

#[derive(PartialEq, Properties)]
pub struct CalendarProps {
    pub today: u32,
    /// Its month is the one on show.
    pub chosen: u32,
    pub on_choose: Callback<u32>,
}

#[component]
pub fn Calendar(props: &CalendarProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let month = clock::month_of(props.chosen);
    let name = text.month_names.split('|').nth(month.index).unwrap_or_default();
    let choose = |day: u32| props.on_choose.reform(move |_| day);

    let week_of = |day: u32| (day + FIRST_WEEKDAY) / 7;
    let days_of =
        |week| (month.first_day..=month.last_day).filter(move |&day| week_of(day) == week);
    html! {
        <section class="calendar">
            <ButtonRow class="month">
                <Button label={text.earlier_month} icon={IconKind::Back} onclick={choose(month.first_day.saturating_sub(1))} />
                <h2>{ fill(text.month_of_year, &[("month", &name), ("year", &month.year)]) }</h2>
                <Button class="onward" label={text.later_month} icon={IconKind::Back} onclick={choose(props.today.min(month.last_day + 1))} />
            </ButtonRow>
            <div class="week" aria-hidden="true">
                for name in text.weekday_names.split('|') {
                    <span>{ name }</span>
                }
            </div>
            for week in week_of(month.first_day)..=week_of(month.last_day) {
                <div class="week" data-row={(week <= week_of(props.today)).then_some("grid")}>
                    for day in days_of(week) {
                        { day_button(day, day + 1 - month.first_day, props, save_data.profile(), text) }
                    }
                </div>
            }
        </section>
    }
}

fn day_button(
    day: u32,
    number: u32,
    props: &CalendarProps,
    profile: &Profile,
    text: &Text,
) -> Html {
    let is_played = profile.has_played_daily(day);
    html! {
        <button
            type="button"
            class={classes!(is_played.then_some("played"), (day == props.today).then_some("now"))}
            style={format!("grid-column:{}", (day + FIRST_WEEKDAY) % 7 + 1)}
            aria-current={(day == props.chosen).then_some("date")}
            disabled={day > props.today}
            onclick={props.on_choose.reform(move |_| day)}
        >
            { number }
            if is_played {
                <span>
                    for &game in GameId::VARIANTS {
                        { medal(profile.rank(Feat::Daily(game, day)), text) }
                    }
                </span>
            }
        </button>
    }
}
