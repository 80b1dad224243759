use gloo_utils::{body, document, history, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, HtmlElement, KeyboardEvent, KeyboardEventInit};
use yew::AppHandle;

/// The app, mounted until this is dropped.
pub struct Page {
    host: Element,
    app: Option<AppHandle<tricade::App>>,
}

impl Page {
    pub async fn open(fragment: &str) -> Self {
        window().local_storage().unwrap().unwrap().clear().unwrap();
        Self::reopen(fragment).await
    }

    /// Keeps what earlier pages saved.
    pub async fn reopen(fragment: &str) -> Self {
        history().replace_state_with_url(&JsValue::NULL, "", Some(fragment)).unwrap();
        let host = document().create_element("div").unwrap();
        body().append_child(&host).unwrap();
        let app = Some(yew::Renderer::<tricade::App>::with_root(host.clone()).render());
        let page = Self { host, app };
        page.until("[data-phase]").await;
        page
    }

    /// Returns whether the app kept the key from the browser.
    pub async fn press(&self, code: &str) -> bool {
        let taken = self.key("keydown", code);
        self.key("keyup", code);
        next_frame().await;
        taken
    }

    pub fn key(&self, kind: &str, code: &str) -> bool {
        let init = KeyboardEventInit::new();
        init.set_code(code);
        init.set_key(code.trim_start_matches("Key"));
        init.set_bubbles(true);
        init.set_cancelable(true);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict(kind, &init).unwrap();
        // Space reaches the app only when no button has the focus, and a made-up key presses none.
        if let Some(focused) = document().active_element() {
            focused.unchecked_into::<HtmlElement>().blur().unwrap();
        }
        !body().dispatch_event(&event).unwrap()
    }

    pub async fn click(&self, label: &str) {
        let buttons = self.host.query_selector_all("button").unwrap();
        let mut buttons = (0..buttons.length()).map(|index| buttons.item(index).unwrap());
        let button = buttons.find(|button| button.text_content().unwrap().starts_with(label));
        button.expect(label).unchecked_into::<HtmlElement>().click();
        next_frame().await;
    }

    pub fn count(&self, selector: &str) -> u32 {
        self.host.query_selector_all(selector).unwrap().length()
    }

    pub async fn until(&self, selector: &str) -> Element {
        for _ in 0..1800 {
            next_frame().await;
            if let Some(element) = self.host.query_selector(selector).unwrap() {
                return element;
            }
        }
        panic!("nothing matched {selector}");
    }

    pub async fn close(mut self) {
        self.app.take().unwrap().destroy();
        next_frame().await;
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        if let Some(app) = self.app.take() {
            app.destroy();
        }
        self.host.remove();
    }
}

/// Yew yields to the browser in the middle of a slow update, so this also waits for the rest of it.
async fn next_frame() {
    let frame = js_sys::Promise::new(&mut |resolve, _| {
        window().request_animation_frame(&resolve).unwrap();
    });
    JsFuture::from(frame).await.unwrap();
    yew::scheduler::flush().await;
}
