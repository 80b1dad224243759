use wasm_bindgen_test::wasm_bindgen_test;

use crate::page::Page;

#[wasm_bindgen_test]
async fn space_starts_a_grid_of_boxes() {
    let page = Page::open("#/snake?mode=classic&pace=relaxed").await;
    assert_eq!(page.count("[data-game=snake][data-phase=title] .info"), 1);
    page.press("Space").await;
    page.until("[data-phase=playing]").await;
    assert_eq!(page.count(".row > .box[data-x][data-y]"), 22 * 22);
    assert_eq!([".box.snake", ".snake.head", ".glow"].map(|kind| page.count(kind)), [3, 1, 14]);
    assert_eq!(page.count(".food[data-x='4'][data-y='16']"), 1);
    page.close().await;
}

#[wasm_bindgen_test]
async fn keys_steer_pause_and_leave_the_browser_its_own() {
    let page = Page::open("#/snake?seed=1").await;
    page.press("Space").await;
    assert!(page.press("KeyW").await);
    page.until(".head.facing-up").await;
    assert!(!page.press("F5").await);
    page.press("KeyP").await;
    page.until("[data-phase=paused] .info").await;
    page.press("Escape").await;
    page.until("[data-phase=playing]").await;
    page.close().await;
}

#[wasm_bindgen_test]
async fn a_death_asks_yes_or_no() {
    let page = Page::open("#/snake?mode=classic&pace=fast").await;
    for start in ["Space", "KeyY"] {
        page.press(start).await;
        page.until("[data-phase=playing]").await;
        page.until(".info[data-outcome=lost]").await;
        assert_eq!(page.count(".fatal[data-x='11'][data-y='21']"), 1);
    }
    page.press("KeyN").await;
    page.until("[data-phase=title]").await;
    page.close().await;
}

#[wasm_bindgen_test]
async fn a_full_board_wins() {
    let page = Page::open("#/snake?length=447").await;
    page.press("Space").await;
    page.until(".info[data-outcome=won]").await;
    assert_eq!(
        [".box.snake", "[data-score='1']", "[data-best='0']"].map(|kind| page.count(kind)),
        [448, 1, 1]
    );
    page.close().await;
}

#[wasm_bindgen_test]
async fn a_bad_link_is_named_as_text() {
    let page = Page::open("#/snake?mode=<b>x</b>").await;
    assert!(page.until("[role=alert]").await.text_content().unwrap().contains("mode=<b>x</b>"));
    assert_eq!(page.count("[data-phase=title]"), 1);
    page.close().await;
}

/// A snake that moves once for each key, two moves from its start.
async fn two_moves_in() -> Page {
    let page = Page::open("#/snake?mode=classic&pace=step").await;
    for key in ["Space", "ArrowLeft", "ArrowLeft"] {
        page.press(key).await;
    }
    page.until(".head[data-x='9'][data-y='11']").await;
    page
}

#[wasm_bindgen_test]
async fn r_restarts_in_mid_round() {
    let page = two_moves_in().await;
    page.press("KeyR").await;
    assert_eq!(page.count("[data-phase=playing] .head[data-x='11'][data-y='11']"), 1);
    page.close().await;
}

#[wasm_bindgen_test]
async fn the_restart_button_restarts_a_paused_round_and_gives_it_up() {
    let page = two_moves_in().await;
    page.press("KeyP").await;
    page.click("Restart").await;
    assert_eq!(page.count("[data-phase=playing] .head[data-x='11'][data-y='11']"), 1);
    page.close().await;

    let page = Page::reopen("#/snake?mode=classic&pace=step").await;
    assert_eq!(page.count("[data-phase=title]"), 1);
    page.close().await;
}

#[wasm_bindgen_test]
async fn a_round_that_is_unmounted_comes_back_paused() {
    two_moves_in().await.close().await;
    let page = Page::reopen("#/snake?mode=classic&pace=step").await;
    assert_eq!(page.count("[data-phase=paused] .head[data-x='9'][data-y='11']"), 1);
    page.close().await;
}
