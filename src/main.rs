//! Mounts the app on the page.

#[cfg(target_arch = "wasm32")]
fn main() {
    console_error_panic_hook::set_once();
    let host = gloo_utils::document().get_element_by_id("app");
    yew::Renderer::<tricade::App>::with_root(host.expect("index.html has #app")).render();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Tricade runs in a browser: start it with scripts/play or `trunk serve`.");
}
