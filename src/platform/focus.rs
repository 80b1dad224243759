//! Works any menu by moving the real focus.
//!
//! A menu is a stack of `[data-row]` elements, and `[data-primary]` marks its default button.
//! In a row of choices, the chosen one has `aria-pressed="true"` and sideways moves choose.
//! Between two rows of a grid, `data-row="grid"`, the focus keeps its column. While a modal panel is
//! open, it alone is the menu. Past the first or the last row, `[data-scrolls]` is scrolled to its end before
//! the focus wraps round.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlElement};
use yew::NodeRef;

use crate::engine::Direction;

const CONTROL: &str =
    "button:enabled, a[href], input:not([type=range]), textarea, [role=application]";
const MODAL: &str = "dialog[open]";
const PRIMARY: &str = "[data-primary]";
const CHOSEN: &str = "[aria-pressed=true]";
const CURRENT: &str = "[aria-current]:enabled";
const GRID: &str = "[data-row=grid]";

/// In pixels.
const SCROLL_STEP: f64 = 120.0;

pub fn focus_primary() {
    focus(first(&menu(), PRIMARY));
}

pub fn focus_current() {
    focus(first(&menu(), CURRENT));
}

pub fn focus_on(node: &NodeRef) {
    focus(node.cast());
}

pub fn is_in_text_field() -> bool {
    focused().is_some_and(|control| is(&control, "input[type=text]"))
}

pub fn is_in_modal() -> bool {
    is(&menu(), MODAL)
}

/// The control that has the focus, for [`focus_after_render`].
pub fn remember() -> Option<HtmlElement> {
    focused()
}

/// Waits until the present render has removed whatever makes `control` inert.
pub fn focus_after_render(control: Option<HtmlElement>) {
    spawn_local(async { focus(control) });
}

/// Hands Space back to the game after a button was used in play.
pub fn release() {
    if let Some(control) = focused() {
        control.blur().ok();
    }
}

pub fn is_on(node: &NodeRef) -> bool {
    focused().is_some_and(|control| Some(control) == node.cast())
}

/// Whether the browser should have Space, to press the focused control. It follows no link for Space,
/// and a choice that is already made has no use for a press.
pub fn takes_space() -> bool {
    focused().is_some_and(|control| !is(&control, CHOSEN) && !is(&control, "a"))
}

/// Presses the focused control, or else the default button.
pub fn activate() {
    let pressable = focused().filter(|control| !is(control, CHOSEN));
    let control = pressable.or_else(|| first(&menu(), PRIMARY));
    if let Some(control) = control.filter(|control| !is(control, "[inert] *")) {
        control.click();
    }
}

pub fn navigate(direction: Direction) {
    let row = focused().and_then(|control| control.closest("[data-row]").ok()?);
    if scrolls_instead(row.as_ref(), direction) {
        return;
    }
    let Some(row) = row else {
        let menu = menu();
        let first_in_a_row = || first(&menu, &format!("[data-row] :is({CONTROL})"));
        return focus(first(&menu, "[data-primary]:not(:disabled)").or_else(first_in_a_row));
    };
    match direction.offset() {
        (0, step) => enter_row(&row, step),
        (step, _) => move_along(&row, step),
    }
}

/// Returns whether there was anything to scroll.
fn scrolls_instead(row: Option<&Element>, direction: Direction) -> bool {
    let (_, step) = direction.offset();
    let rows = all(&menu(), "[data-row]");
    let outermost = if step < 0 { rows.first() } else { rows.last() };
    let is_at_end = row.map_or(rows.len() == 1, |row| outermost.is_some_and(|end| **end == *row));
    is_at_end
        && first(&menu(), "[data-scrolls]").is_some_and(|region| {
            let before = region.scroll_top();
            region.scroll_by_with_x_and_y(0.0, step as f64 * SCROLL_STEP);
            region.scroll_top() != before
        })
}

fn enter_row(from: &Element, step: isize) {
    let row = beside(&all(&menu(), "[data-row]"), from, step);
    if let Some(row) = row.as_ref().filter(|row| is(row, GRID) && is(from, GRID)) {
        let middle = |control: &HtmlElement| {
            let bounds = control.get_bounding_client_rect();
            (bounds.x() + bounds.width() / 2.0) as i32
        };
        let column = focused().as_ref().map_or(0, middle);
        let controls = all(row, CONTROL).into_iter();
        return focus(controls.min_by_key(|control| middle(control).abs_diff(column)));
    }
    focus(row.and_then(|row| {
        [PRIMARY, CHOSEN, CURRENT, CONTROL].iter().find_map(|kind| first(&row, kind))
    }));
}

fn move_along(row: &Element, step: isize) {
    let step = if is(row, "[dir=rtl]") { -step } else { step };
    if let Some(chosen) = first(row, CHOSEN) {
        if let Some(next) = beside(&all(row, "[aria-pressed]"), &chosen, step) {
            next.click();
            next.focus().ok();
        }
    } else {
        focus(focused().and_then(|control| beside(&all(row, CONTROL), &control, step)));
    }
}

fn menu() -> Element {
    document().query_selector(MODAL).ok().flatten().unwrap_or_else(|| gloo_utils::body().into())
}

fn focused() -> Option<HtmlElement> {
    document().active_element().filter(|element| is(element, CONTROL)).map(JsCast::unchecked_into)
}

fn focus(element: Option<HtmlElement>) {
    if let Some(element) = element {
        element.focus().ok();
    }
}

fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

fn first(scope: &Element, selector: &str) -> Option<HtmlElement> {
    all(scope, selector).into_iter().next()
}

/// The matches that are on show.
fn all(scope: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(nodes) = scope.query_selector_all(selector) else { return Vec::new() };
    let elements = (0..nodes.length()).filter_map(|index| nodes.item(index));
    elements
        .map(JsCast::unchecked_into::<HtmlElement>)
        .filter(|element| element.offset_height() > 0)
        .collect()
}

fn beside(items: &[HtmlElement], from: &Element, step: isize) -> Option<HtmlElement> {
    let index = items.iter().position(|item| **item == *from)?;
    items.get((index as isize + step).rem_euclid(items.len() as isize) as usize).cloned()
}
