//! A picture to share or save: the button, the panel that shows it, and the frame that all have.
//!
//! A picture is an SVG component. It is rendered out of sight, and `platform/picture.rs` makes a PNG of it.

use gloo_file::File;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use super::art::SHEETS;
use super::{Button, ButtonRow, Modal, place_class};
use crate::engine::Place;
use crate::platform::picture::Png;
use crate::platform::{files, location, share};
use crate::ui::context::use_text;
use crate::ui::hooks::use_primary_focus;

pub const PICTURE_WIDTH: i32 = 1080;

#[derive(Clone, PartialEq, Properties)]
pub struct PictureButtonProps {
    pub file_name: AttrValue,
    /// A [`PictureFrame`].
    pub children: Html,
}

#[component]
pub fn PictureButton(props: &PictureButtonProps) -> Html {
    let text = use_text();
    let is_open = use_state(|| false);
    let set_open = is_open.setter();
    let show = Callback::from(move |is_open| set_open.set(is_open));
    html! {
        <>
            <Button label={text.picture} onclick={show.reform(|_| true)} />
            if *is_open {
                <Modal class="of-picture" heading={text.picture} on_close={show.reform(|()| false)}>
                    <Preview ..props.clone() />
                </Modal>
            }
        </>
    }
}

/// The picture is made before Share is pressed, since a browser shares only straight after a press.
#[component]
fn Preview(PictureButtonProps { file_name, children }: &PictureButtonProps) -> Html {
    let text = use_text();
    let holder = use_node_ref();
    let png = use_state(|| None);
    let set_png = png.setter();
    use_effect_with(holder.clone(), move |holder| {
        if let Some(svg) = holder.cast::<Element>().and_then(|holder| holder.first_element_child())
        {
            spawn_local(
                async move { set_png.set(Some(Png::of(&svg, &SHEETS.concat()).await.ok())) },
            );
        }
    });
    use_primary_focus(png.is_some());
    match &*png {
        None => html! {
            <><p class="quiet">{ text.loading }</p><div class="unseen" ref={holder}>{ children.clone() }</div></>
        },
        Some(None) => html! { <p role="alert">{ text.picture_failed }</p> },
        Some(Some(png)) => html! { <Made png={png.clone()} {file_name} /> },
    }
}

#[derive(PartialEq, Properties)]
struct MadeProps {
    png: Png,
    file_name: AttrValue,
}

#[component]
fn Made(MadeProps { png, file_name }: &MadeProps) -> Html {
    let text = use_text();
    let file = use_memo((), |()| {
        File::new_with_options(file_name, &png.bytes()[..], Some("image/png"), None)
    });
    let can_share = share::can_share_file(&file);
    let (address, name) = (png.0.clone(), file_name.clone());
    let on_save = Callback::from(move |()| files::download_address(&name, &address));
    let on_refused = on_save.clone();
    let on_share = move |_| {
        let (file, on_refused) = (file.clone(), on_refused.clone());
        spawn_local(async move {
            if !share::share_file(&file).await {
                on_refused.emit(());
            }
        });
    };
    html! {
        <>
            <img src={png.0.clone()} alt={text.picture} />
            <ButtonRow>
                if can_share {
                    <Button label={text.share} primary=true onclick={on_share} />
                }
                <Button label={text.save_picture} primary={!can_share} onclick={on_save.reform(|_| ())} />
            </ButtonRow>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PictureFrameProps {
    pub place: Place,
    #[prop_or_default]
    pub class: Classes,
    pub title: String,
    pub height: i32,
    /// It has the room from 190 under the top to 110 over the bottom.
    pub children: Html,
}

/// The place's horizon, the title, and the address at which the game is played.
#[component]
pub fn PictureFrame(props: &PictureFrameProps) -> Html {
    let &PictureFrameProps { place, height, .. } = props;
    let text = use_text();
    let site = location::site();
    let address =
        site.split_once("://").map_or(&*site, |(_, address)| address).trim_end_matches('/');
    let class = classes!("picture-frame", place_class(place), props.class.clone());
    html! {
        <svg {class} width={PICTURE_WIDTH.to_string()} height={height.to_string()} lang={text.language_tag}>
            <rect class="backing" width="100%" height="100%" />
            <use href={format!("#horizon-{place}")} y={(height - 360).to_string()} width="100%" height="360" opacity="0.45" />
            <PictureLine class="maker" y={76} size={36} words="TRICADE" />
            <PictureLine y={150} size={56} words={props.title.clone()} />
            { props.children.clone() }
            <PictureLine class="site" y={height - 48} size={36} words={address.to_owned()} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct PictureLineProps {
    pub words: AttrValue,
    #[prop_or(PICTURE_WIDTH / 2)]
    pub x: i32,
    pub y: i32,
    pub size: i32,
    /// Words that are wider than this are set smaller.
    #[prop_or(PICTURE_WIDTH - 100)]
    pub room: i32,
    #[prop_or_default]
    pub class: &'static str,
}

/// One line of text. It is centred on `x`, unless its class is `from-left` or `from-right`.
#[component]
pub fn PictureLine(
    &PictureLineProps { ref words, x, y, size, room, class }: &PictureLineProps,
) -> Html {
    let [x, y, size, room] = [x, y, size, room].map(|number| number.to_string());
    html! { <text {class} {x} {y} font-size={size} data-room={room}>{ words }</text> }
}
