//! A month of daily challenges, with the medals won on each day.

use strum::VariantArray;
use yew::prelude::*;

use super::{Button, ButtonRow, IconKind, Medal};
use crate::engine::{Day, Feat, date_of};
use crate::route::GameId;
use crate::text::fill;
use crate::ui::context::{use_save_data, use_text};

#[derive(PartialEq, Properties)]
pub struct CalendarProps {
    pub today: Day,
    /// Its month is the one on show.
    pub chosen: Day,
    pub on_choose: Callback<Day>,
}

#[component]
pub fn Calendar(&CalendarProps { today, chosen, ref on_choose }: &CalendarProps) -> Html {
    let text = use_text();
    let date = date_of(chosen);
    let first = chosen + 1 - date.day() as Day;
    let first_of_next = first + date.days_in_month() as Day;
    let days = Vec::from_iter(first..first_of_next);
    let month = text.month_names[date.month() as usize - 1];
    let choose = |day: Day| on_choose.reform(move |_| day);

    html! {
        <section class="calendar">
            <ButtonRow class="month">
                <Button label={text.earlier_month} icon={IconKind::Back} onclick={choose(first.saturating_sub(1))} />
                <h2>{ fill(text.month_of_year, &[("month", &month), ("year", &date.year())]) }</h2>
                <Button class="onward" label={text.later_month} icon={IconKind::Back} onclick={choose(today.min(first_of_next))} />
            </ButtonRow>
            <div class="week" aria-hidden="true">
                for name in text.weekday_names {
                    <span>{ name }</span>
                }
            </div>
            for week in days.chunk_by(|&earlier, &later| column(earlier) < column(later)) {
                <div class="week" data-row={(week[0] <= today).then_some("grid")}>
                    for &day in week {
                        <DayButton {day} {today} is_chosen={day == chosen} onclick={choose(day)} />
                    }
                </div>
            }
        </section>
    }
}

/// From 1 for a Monday to 7.
fn column(day: Day) -> i8 {
    date_of(day).weekday().to_monday_one_offset()
}

#[derive(PartialEq, Properties)]
struct DayButtonProps {
    day: Day,
    today: Day,
    is_chosen: bool,
    onclick: Callback<MouseEvent>,
}

#[component]
fn DayButton(&DayButtonProps { day, today, is_chosen, ref onclick }: &DayButtonProps) -> Html {
    let save_data = use_save_data();
    let progress = save_data.progress();
    let is_played = progress.has_played_daily(day);
    html! {
        <button
            type="button"
            class={classes!(is_played.then_some("played"), (day == today).then_some("now"))}
            style={format!("grid-column:{}", column(day))}
            aria-current={is_chosen.then_some("date")}
            disabled={day > today}
            {onclick}
        >
            { date_of(day).day() }
            if is_played {
                <span>
                    for &game in GameId::VARIANTS {
                        <Medal rank={progress.rank(Feat::Daily(game, day))} />
                    }
                </span>
            }
        </button>
    }
}
