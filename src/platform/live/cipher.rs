//! What a lobby's secret gives: a topic for the trackers, and a key that they do not get.

use base64::prelude::{BASE64_STANDARD, Engine};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AesGcmParams, CryptoKey, SubtleCrypto};

use crate::live::Secret;
use crate::live::tracker::{Greeting, ID_LENGTH};
use crate::platform::entropy;

const ALGORITHM: &str = "AES-GCM";
const NONCE_LENGTH: usize = 12;

pub struct Cipher {
    subtle: SubtleCrypto,
    key: CryptoKey,
    pub topic: String,
}

impl Cipher {
    /// Fails on a page that is served without HTTPS.
    pub async fn new(secret: Secret) -> Result<Self, JsValue> {
        let subtle = gloo_utils::window().crypto()?.subtle();
        let hash =
            async |purpose: &str| {
                bytes_of(subtle.digest_with_str_and_u8_array(
                    "SHA-256",
                    &[purpose.as_bytes(), &secret].concat(),
                )?)
                .await
            };
        let topic = hash("tricade topic").await?;
        let topic = topic[..ID_LENGTH / 2].iter().map(|byte| format!("{byte:02x}")).collect();
        let raw_key = Uint8Array::from(&*hash("tricade key").await?);
        let uses = Array::of2(&"encrypt".into(), &"decrypt".into());
        let key = subtle.import_key_with_str("raw", &raw_key, ALGORITHM, false, &uses)?;
        Ok(Self { key: JsFuture::from(key).await?.unchecked_into(), subtle, topic })
    }

    /// The nonce and the encrypted greeting, in base64.
    pub async fn seal(&self, greeting: &Greeting) -> Result<String, JsValue> {
        let nonce = entropy::secret_bytes::<NONCE_LENGTH>();
        let sealed = self.subtle.encrypt_with_object_and_u8_array(
            &parameters(&nonce),
            &self.key,
            &greeting.encode(),
        )?;
        Ok(BASE64_STANDARD.encode([&nonce[..], &bytes_of(sealed).await?].concat()))
    }

    /// `None` unless it was sealed with the same secret.
    pub async fn open(&self, sealed: &str) -> Option<Greeting> {
        let bytes = BASE64_STANDARD.decode(sealed).ok()?;
        let (nonce, sealed) = bytes.split_at_checked(NONCE_LENGTH)?;
        let opened =
            self.subtle.decrypt_with_object_and_u8_array(&parameters(nonce), &self.key, sealed);
        Greeting::decode(&bytes_of(opened.ok()?).await.ok()?)
    }
}

fn parameters(nonce: &[u8]) -> AesGcmParams {
    AesGcmParams::new(ALGORITHM, &Uint8Array::from(nonce))
}

async fn bytes_of(buffer: Promise) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(buffer).await?).to_vec())
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::live::DeviceId;

    #[wasm_bindgen_test]
    async fn only_the_same_secret_opens_a_greeting_and_only_an_unchanged_one() {
        let (cipher, other) =
            (Cipher::new([1; 16]).await.unwrap(), Cipher::new([2; 16]).await.unwrap());
        let greeting =
            Greeting { call: 1, from: DeviceId(2), to: DeviceId::HOST, description: "v=0".into() };
        let sealed = cipher.seal(&greeting).await.unwrap();
        assert_ne!(sealed, cipher.seal(&greeting).await.unwrap());
        assert_eq!(other.open(&sealed).await, None);
        for changed in [&sealed[4..], "", "not base64"] {
            assert_eq!(cipher.open(changed).await, None);
        }
        assert_eq!(cipher.open(&sealed).await, Some(greeting));
    }

    /// Two releases must meet in order to find that they differ.
    #[wasm_bindgen_test]
    async fn the_topic_is_pinned() {
        assert_eq!(Cipher::new([1; 16]).await.unwrap().topic, "9d3c0118f5a5fce638dc");
    }
}
