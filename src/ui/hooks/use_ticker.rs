//! The tick.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::round::Action;

/// Sends a tick every `period` milliseconds, for as long as there is one.
///
/// An interval's period is fixed, so a change of pace replaces it. So does a new `round_number`,
/// which gives the first move after a restart its full time.
#[hook]
pub fn use_ticker(period: Option<u32>, round_number: u32, on_action: Callback<Action>) {
    use_effect_with((period, round_number), move |&(period, _)| {
        let interval =
            period.map(|period| Interval::new(period, move || on_action.emit(Action::Tick)));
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
        #[prop_or_default]
        round_number: u32,
        on_action: Callback<Action>,
    }

    #[component]
    fn Ticker(props: &Props) -> Html {
        use_ticker(props.period, props.round_number, props.on_action.clone());
        Html::default()
    }

    /// Lets time pass, measured by a second ticker and not by a sleep.
    async fn three_ticks_elsewhere() {
        let (on_action, ticks) = recorder();
        let _other = Mounted::new(html! { <Ticker period={5} {on_action} /> }).await;
        until(|| ticks.borrow().len() >= 3).await;
    }

    #[wasm_bindgen_test]
    async fn ticks_only_while_it_has_a_period() {
        let (on_action, ticks) = recorder();
        let mut page = Mounted::new(html! { <Ticker period={1} on_action={&on_action} /> }).await;
        until(|| ticks.borrow().len() >= 2).await;
        page.update(html! { <Ticker period={None} {on_action} /> }).await;
        assert!(ticks.take().iter().all(|action| *action == Action::Tick));
        three_ticks_elsewhere().await;
        assert_eq!(*ticks.borrow(), []);
    }

    #[wasm_bindgen_test]
    async fn a_new_period_replaces_the_interval() {
        let (on_action, ticks) = recorder();
        let mut page =
            Mounted::new(html! { <Ticker period={3_600_000} on_action={&on_action} /> }).await;
        three_ticks_elsewhere().await;
        assert_eq!(*ticks.borrow(), []);
        page.update(html! { <Ticker period={1} {on_action} /> }).await;
        until(|| !ticks.borrow().is_empty()).await;
    }

    #[wasm_bindgen_test]
    async fn unmounting_stops_it() {
        let (on_action, ticks) = recorder();
        let mut page = Mounted::new(html! { <Ticker period={1} {on_action} /> }).await;
        page.update(Html::default()).await;
        ticks.take();
        three_ticks_elsewhere().await;
        assert_eq!(*ticks.borrow(), []);
    }
}
