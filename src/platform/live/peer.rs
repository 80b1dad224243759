//! One WebRTC connection, with a channel that neither orders its packets nor sends them again.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{ArrayBuffer, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    MessageEvent, RtcConfiguration, RtcDataChannel, RtcDataChannelInit, RtcDataChannelState,
    RtcDataChannelType, RtcIceGatheringState, RtcPeerConnection, RtcPeerConnectionState,
    RtcSdpType, RtcSessionDescriptionInit,
};
use yew::Callback;

use crate::live::LARGEST_PACKET;

/// In milliseconds. A tracker carries one offer, so that must hold every address. A server that is down would
/// keep it waiting for far longer.
const LONGEST_GATHERING: i32 = 2000;
/// Milliseconds for the last packets to leave in, before the connection is closed.
const LINGER: u32 = 500;
/// In bytes. Packets behind so many would be out of date when they arrived.
const LONGEST_QUEUE: u32 = 16_384;

pub struct Peer {
    connection: RtcPeerConnection,
    channel: RtcDataChannel,
    _listener: EventListener,
}

impl Peer {
    pub fn new(
        configuration: &RtcConfiguration,
        on_packet: Callback<Vec<u8>>,
    ) -> Result<Self, JsValue> {
        let connection = RtcPeerConnection::new_with_configuration(configuration)?;
        let options = RtcDataChannelInit::new();
        options.set_negotiated(true);
        options.set_id(0);
        options.set_ordered(false);
        options.set_max_retransmits(0);
        let channel = connection.create_data_channel_with_data_channel_dict("tricade", &options);
        channel.set_binary_type(RtcDataChannelType::Arraybuffer);
        let listener = EventListener::new(&channel, "message", move |event| {
            if let Ok(data) = event.unchecked_ref::<MessageEvent>().data().dyn_into::<ArrayBuffer>()
                && data.byte_length() as usize <= LARGEST_PACKET
            {
                on_packet.emit(Uint8Array::new(&data).to_vec());
            }
        });
        Ok(Self { connection, channel, _listener: listener })
    }

    pub async fn offer(&self) -> Result<String, JsValue> {
        self.describe(self.connection.create_offer()).await
    }

    pub async fn answer(&self, offer: &str) -> Result<String, JsValue> {
        self.set_remote(RtcSdpType::Offer, offer).await?;
        self.describe(self.connection.create_answer()).await
    }

    pub async fn take_answer(&self, answer: &str) -> Result<(), JsValue> {
        self.set_remote(RtcSdpType::Answer, answer).await
    }

    pub fn is_open(&self) -> bool {
        self.channel.ready_state() == RtcDataChannelState::Open
            && self.connection.connection_state() != RtcPeerConnectionState::Failed
    }

    pub fn send(&self, packet: &[u8]) {
        if self.channel.buffered_amount() < LONGEST_QUEUE {
            self.channel.send_with_u8_array(packet).ok();
        }
    }

    async fn set_remote(&self, kind: RtcSdpType, sdp: &str) -> Result<(), JsValue> {
        let description = RtcSessionDescriptionInit::new(kind);
        description.set_sdp(sdp);
        JsFuture::from(self.connection.set_remote_description(&description)).await.map(drop)
    }

    /// Takes on the description that is being `made`, and returns it with this device's addresses.
    async fn describe(&self, made: Promise) -> Result<String, JsValue> {
        let mut listener = None;
        let gathered = Promise::new(&mut |resolve, _| {
            let connection = self.connection.clone();
            gloo_utils::window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, LONGEST_GATHERING)
                .ok();
            listener =
                Some(EventListener::new(&self.connection, "icegatheringstatechange", move |_| {
                    if connection.ice_gathering_state() == RtcIceGatheringState::Complete {
                        resolve.call0(&JsValue::NULL).ok();
                    }
                }));
        });
        let description = JsFuture::from(made).await?.unchecked_into();
        JsFuture::from(self.connection.set_local_description(&description)).await?;
        JsFuture::from(gathered).await?;
        Ok(self.connection.local_description().ok_or(JsValue::NULL)?.sdp())
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let connection = self.connection.clone();
        Timeout::new(LINGER, move || connection.close()).forget();
    }
}
