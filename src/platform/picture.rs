//! Turning an SVG element of the page into a PNG.

use base64::prelude::{BASE64_STANDARD, Engine};
use gloo_utils::document;
use js_sys::encode_uri_component;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, SvgTextContentElement,
    XmlSerializer,
};

/// A picture, as an address that an `<img>` can show.
#[derive(Clone, PartialEq)]
pub struct Png(pub String);

impl Png {
    /// `symbols` are the SVG files whose parts it uses. An image sees nothing of the page, so they and
    /// the page's style sheet are copied into it.
    pub async fn of(svg: &Element, symbols: &str) -> Result<Self, JsValue> {
        shrink_long_lines(svg)?;
        let style =
            document().query_selector("body > style")?.and_then(|style| style.text_content());
        let size = ["width", "height"].map(|name| svg.get_attribute(name).unwrap_or_default());
        let whole = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" data-theme="neon" width="{}" height="{}"><style><![CDATA[{}]]></style><defs>{symbols}</defs>{}</svg>"#,
            size[0],
            size[1],
            style.unwrap_or_default(),
            XmlSerializer::new()?.serialize_to_string(svg)?,
        );
        let image = HtmlImageElement::new()?;
        image.set_src(&format!("data:image/svg+xml,{}", encode_uri_component(&whole)));
        JsFuture::from(image.decode()).await?;

        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(image.width());
        canvas.set_height(image.height());
        let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
        let context: CanvasRenderingContext2d = context.unchecked_into();
        context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
        canvas.to_data_url().map(Self)
    }

    pub fn bytes(&self) -> Vec<u8> {
        let encoded = self.0.split_once(',').map_or("", |(_, encoded)| encoded);
        BASE64_STANDARD.decode(encoded).unwrap_or_default()
    }
}

/// SVG does not wrap text, so a line that is wider than its `data-room` gets smaller letters.
fn shrink_long_lines(svg: &Element) -> Result<(), JsValue> {
    let lines = svg.query_selector_all("text[data-room]")?;
    for line in (0..lines.length()).filter_map(|index| lines.item(index)) {
        let line: SvgTextContentElement = line.unchecked_into();
        let number = |name| line.get_attribute(name).and_then(|value| value.parse::<f32>().ok());
        if let Some((room, size)) = number("data-room").zip(number("font-size")) {
            let share = room / line.get_computed_text_length().max(room);
            line.set_attribute("font-size", &(size * share).to_string())?;
        }
    }
    Ok(())
}
