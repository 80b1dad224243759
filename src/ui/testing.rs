//! Mounts a part of the UI for a test, under the providers that `App` gives it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_utils::{body, document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, KeyboardEvent, KeyboardEventInit};
use yew::AppHandle;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::context::{
    DisplayProvider, InputProvider, NavigationProvider, NoticeProvider, SaveDataProvider,
};

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[component]
fn Providers(props: &ChildrenProps) -> Html {
    html! {
        <NoticeProvider>
            <SaveDataProvider>
                <DisplayProvider>
                    <NavigationProvider>
                        <InputProvider>{ props.children.clone() }</InputProvider>
                    </NavigationProvider>
                </DisplayProvider>
            </SaveDataProvider>
        </NoticeProvider>
    }
}

/// Some markup in the page, with empty storage, until this is dropped.
pub struct Mounted {
    host: web_sys::Element,
    app: Option<AppHandle<Providers>>,
}

impl Mounted {
    pub async fn new(children: Html) -> Self {
        // The test before may still have something to save as it unmounts.
        settle().await;
        window().local_storage().unwrap().unwrap().clear().unwrap();
        let host = document().create_element("div").unwrap();
        body().append_child(&host).unwrap();
        let app = yew::Renderer::<Providers>::with_root_and_props(
            host.clone(),
            ChildrenProps { children },
        );
        let mounted = Self { host, app: Some(app.render()) };
        settle().await;
        mounted
    }

    pub async fn update(&mut self, children: Html) {
        self.start_update(children);
        settle().await;
    }

    /// Leaves the work to Yew's own scheduler, which yields to the browser as `settle` does not.
    pub fn start_update(&mut self, children: Html) {
        self.app.as_mut().unwrap().update(ChildrenProps { children });
    }

    pub fn count(&self, selector: &str) -> u32 {
        self.host.query_selector_all(selector).unwrap().length()
    }

    pub fn find(&self, selector: &str) -> HtmlElement {
        self.host.query_selector(selector).unwrap().expect(selector).unchecked_into()
    }

    pub fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    pub async fn click(&self, label: &str) {
        let buttons = self.host.query_selector_all("button").unwrap();
        let mut buttons = (0..buttons.length()).map(|index| buttons.item(index).unwrap());
        let button = buttons.find(|button| button.text_content().unwrap().starts_with(label));
        button.expect(label).unchecked_into::<HtmlElement>().click();
        settle().await;
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.host.remove();
    }
}

/// Waits until Yew has run every render and effect.
pub async fn settle() {
    yew::scheduler::flush().await;
}

pub async fn until(is_met: impl Fn() -> bool) {
    for _ in 0..1800 {
        if is_met() {
            return;
        }
        let frame = js_sys::Promise::new(&mut |resolve, _| {
            window().request_animation_frame(&resolve).unwrap();
        });
        JsFuture::from(frame).await.unwrap();
    }
    panic!("the condition was never met");
}

/// Sends `keydown` or `keyup`, and returns whether the key was kept from the browser.
pub fn send_key(kind: &str, code: &str) -> bool {
    let init = KeyboardEventInit::new();
    init.set_code(code);
    init.set_key(code.trim_start_matches("Key"));
    init.set_bubbles(true);
    init.set_cancelable(true);
    let event = KeyboardEvent::new_with_keyboard_event_init_dict(kind, &init).unwrap();
    !body().dispatch_event(&event).unwrap()
}

/// A callback, and the list of all that it has been given.
pub fn recorder<T: 'static>() -> (Callback<T>, Rc<RefCell<Vec<T>>>) {
    let values = Rc::new(RefCell::new(Vec::new()));
    let list = values.clone();
    (Callback::from(move |value| list.borrow_mut().push(value)), values)
}
