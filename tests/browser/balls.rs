use wasm_bindgen_test::wasm_bindgen_test;

use crate::page::Page;

#[wasm_bindgen_test]
async fn pong_counts_down_to_its_serve() {
    let page = Page::open("#/pong?mode=classic").await;
    page.press("Space").await;
    assert_eq!(page.until("[data-phase=countdown] .info").await.text_content().unwrap(), "3");
    page.until("[data-phase=playing]").await;
    assert_eq!(
        [".court .ball", ".paddle", ".paddle.player"].map(|kind| page.count(kind)),
        [1, 2, 1]
    );
    page.close().await;
}

#[wasm_bindgen_test]
async fn a_brick_scores_ten_and_the_best_is_kept() {
    let page = Page::open("#/breakout?mode=classic&seed=1").await;
    page.press("Space").await;
    assert_eq!(page.count(".brick"), 50);
    page.press("Space").await;
    page.until("[data-score='10']").await;
    assert_eq!(page.count(".brick"), 49);
    page.close().await;

    let page = Page::reopen("#/breakout?mode=classic").await;
    assert_eq!(page.count("[data-best='10']"), 1);
    page.close().await;
}
