//! Live play's connections. Nothing here contacts anyone before [`connect`] is called.

mod call;
mod cipher;
mod peer;
mod switchboard;
pub mod tickets;
mod tracker_socket;

use std::rc::Rc;

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response, RtcConfiguration, RtcPeerConnection};
use yew::Callback;

use self::cipher::Cipher;
pub use self::switchboard::Switchboard;
use crate::live::{DeviceId, NetworkSettings, Secret, Trouble};

/// Reads the site's settings, and returns the transport of the lobby that has this secret.
pub async fn connect(
    secret: Secret,
    device: DeviceId,
    on_packet: Callback<(DeviceId, Vec<u8>)>,
) -> Result<Rc<Switchboard>, Trouble> {
    let settings = NetworkSettings::read(&fetch_settings().await.or(Err(Trouble::NoSettings))?)?;
    let cipher = Cipher::new(secret).await.or(Err(Trouble::Unsupported))?;
    let json = js_sys::JSON::parse(&settings.rtc_configuration()).or(Err(Trouble::BadSettings))?;
    let configuration: RtcConfiguration = json.unchecked_into();
    // A connection that makes no offer contacts no one.
    RtcPeerConnection::new().or(Err(Trouble::Unsupported))?.close();
    RtcPeerConnection::new_with_configuration(&configuration)
        .or(Err(Trouble::BadSettings))?
        .close();
    Ok(Switchboard::new(device, &settings.trackers, configuration, cipher, on_packet))
}

async fn fetch_settings() -> Result<String, JsValue> {
    let request = RequestInit::new();
    request.set_cache(RequestCache::NoCache);
    let answer = gloo_utils::window().fetch_with_str_and_init("network.json", &request);
    let response: Response = JsFuture::from(answer).await?.unchecked_into();
    if !response.ok() {
        return Err(response.into());
    }
    Ok(JsFuture::from(response.text()?).await?.as_string().unwrap_or_default())
}
