//! The tick.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::platform::clock;
use crate::round::tick_time;

/// Sends the time every `period` milliseconds, for as long as there is one.
///
/// An interval's period is fixed, so a change of pace replaces it. So does a new `round_id`,
/// which gives the first move after a restart its full time.
#[hook]
pub fn use_ticker(period: Option<u32>, round_id: Option<u32>, on_tick: Callback<f64>) {
    use_effect_with((period, round_id), move |&(period, _)| {
        let mut time = clock::now();
        let interval = period.map(|period| {
            Interval::new(period, move || {
                time = tick_time(clock::now(), time + f64::from(period));
                on_tick.emit(time);
            })
        });
        move || drop(interval)
    });
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::ui::testing::{Mounted, recorder, until};

    #[derive(PartialEq, Properties)]
    struct Props {
        period: Option<u32>,
        on_tick: Callback<f64>,
    }

    #[component]
    fn Ticker(props: &Props) -> Html {
        use_ticker(props.period, None, props.on_tick.clone());
        Html::default()
    }

    /// Lets time pass, measured by a second ticker and not by a sleep.
    async fn three_ticks_elsewhere() {
        let (on_tick, ticks) = recorder();
        let _other = Mounted::new(html! { <Ticker period={5} {on_tick} /> }).await;
        until(|| ticks.borrow().len() >= 3).await;
    }

    #[wasm_bindgen_test]
    async fn ticks_only_while_it_has_a_period() {
        let (on_tick, ticks) = recorder();
        let mut page = Mounted::new(html! { <Ticker period={1} on_tick={&on_tick} /> }).await;
        until(|| ticks.borrow().len() >= 2).await;
        page.update(html! { <Ticker period={None} {on_tick} /> }).await;
        assert!(ticks.take().is_sorted());
        three_ticks_elsewhere().await;
        assert!(ticks.borrow().is_empty());
    }

    #[wasm_bindgen_test]
    async fn a_new_period_replaces_the_interval() {
        let (on_tick, ticks) = recorder();
        let mut page =
            Mounted::new(html! { <Ticker period={3_600_000} on_tick={&on_tick} /> }).await;
        three_ticks_elsewhere().await;
        assert!(ticks.borrow().is_empty());
        page.update(html! { <Ticker period={1} {on_tick} /> }).await;
        until(|| !ticks.borrow().is_empty()).await;
    }

    #[wasm_bindgen_test]
    async fn unmounting_stops_it() {
        let (on_tick, ticks) = recorder();
        let mut page = Mounted::new(html! { <Ticker period={1} {on_tick} /> }).await;
        page.update(Html::default()).await;
        ticks.take();
        three_ticks_elsewhere().await;
        assert!(ticks.borrow().is_empty());
    }
}
