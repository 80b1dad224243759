//! Listens to every input device, and passes what happens to the screen on show.
//!
//! After a slow render, Yew lets the browser deliver input before it runs any effect. A screen that
//! attached its own listeners in an effect would miss a key pressed just then. So the listeners are
//! attached once, here, and call whichever handler was rendered last.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use by_address::ByAddress;
use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::input::{KeyEvent, PadEvent, PointerSample};
use crate::platform::{device, double_press, gamepad, keyboard, pointer, taps, visibility};

/// Something that the player did, before any screen has given it a meaning.
pub enum DeviceEvent {
    Key(KeyEvent),
    Pad(PadEvent),
    Pointer(PointerSample),
    ContextMenu,
    /// The player left the window or turned the screen, or a gamepad was unplugged.
    Interrupted,
}

/// The handlers of the screen on show.
#[derive(Default)]
struct Handlers {
    /// Returns whether it took the event.
    device: Option<Callback<DeviceEvent, bool>>,
    /// In the order in which their components appeared. Weak, so that each goes with its component.
    back: Vec<Weak<RefCell<Callback<()>>>>,
}

type CurrentHandlers = ByAddress<Rc<RefCell<Handlers>>>;

#[component]
pub fn InputProvider(props: &ChildrenProps) -> Html {
    let current = use_state(CurrentHandlers::default);

    use_effect_with((*current).clone(), |current| {
        let current = current.clone();
        let on_event = Callback::from(move |event| {
            let handler = current.borrow().device.clone();
            handler.is_some_and(|handler| handler.emit(event))
        });
        let on_key = on_event.reform(DeviceEvent::Key);
        let on_context_menu = on_event.reform(|()| DeviceEvent::ContextMenu);
        let on_other = Callback::from(move |event| {
            on_event.emit(event);
        });
        let listeners = (
            keyboard::listen(on_key),
            gamepad::listen(on_other.reform(DeviceEvent::Pad)),
            pointer::listen(on_other.reform(DeviceEvent::Pointer)),
            pointer::on_context_menu(on_context_menu),
            taps::click_beside_other_fingers(),
            double_press::drop_second_clicks(),
            taps::prevent_flings(),
            device::on_turn(on_other.reform(|()| DeviceEvent::Interrupted)),
            gamepad::on_unplug(on_other.reform(|()| DeviceEvent::Interrupted)),
            visibility::on_leave(on_other.reform(|()| DeviceEvent::Interrupted)),
        );
        move || drop(listeners)
    });

    html! {
        <ContextProvider<CurrentHandlers> context={(*current).clone()}>
            { props.children.clone() }
        </ContextProvider<CurrentHandlers>>
    }
}

/// Makes `handler` the one that gets all input, from this render on. It returns whether it took a
/// key, which the browser then does not get.
#[hook]
pub fn use_device_events(handler: Callback<DeviceEvent, bool>) {
    use_handlers().borrow_mut().device = Some(handler);
}

/// Makes `on_back` what Escape does, for as long as the component is the latest on show to ask.
#[hook]
pub fn use_back(on_back: Callback<()>) {
    let handlers = use_handlers();
    let owned = use_memo((), |()| {
        let owned = Rc::<RefCell<Callback<()>>>::default();
        let back = &mut handlers.borrow_mut().back;
        back.retain(|other| other.strong_count() > 0);
        back.push(Rc::downgrade(&owned));
        owned
    });
    owned.replace(on_back);
}

/// Does what [`use_back`] has made Escape do.
#[hook]
pub fn use_go_back() -> Callback<()> {
    let handlers = use_handlers();
    Callback::from(move |()| {
        let on_back = handlers.borrow().back.iter().rev().find_map(Weak::upgrade);
        if let Some(on_back) = on_back.map(|on_back| on_back.borrow().clone()) {
            on_back.emit(());
        }
    })
}

#[hook]
fn use_handlers() -> CurrentHandlers {
    use_context().expect("an InputProvider is above")
}
