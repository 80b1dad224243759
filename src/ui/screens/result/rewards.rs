//! What a result shows beside its buttons: what was unlocked, and a newcomer's way to the Journey.

use yew::prelude::*;

use crate::engine::{Options, Place};
use crate::games::snake::ModeName;
use crate::route::GameId;
use crate::ui::components::{Button, ButtonRow, Icon, IconKind, PlacePicture};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::games::SkinSwatch;
use crate::view::labels::place_name;

#[derive(PartialEq, Properties)]
pub struct RewardsProps {
    pub skin: Option<usize>,
    pub place: Option<Place>,
}

/// What the round has unlocked.
#[component]
pub fn Rewards(&RewardsProps { skin, place }: &RewardsProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let settings = save_data.settings();
    let (for_skin, for_place) = (save_data.clone(), save_data.clone());
    html! {
        <>
            if let Some(skin) = skin {
                <Reward
                    kind={text.new_skin}
                    name={text.skin_names[skin]}
                    is_in_use={settings.skin == skin}
                    on_use={move |_| for_skin.update_settings(|settings| settings.skin = skin)}
                >
                    <SkinSwatch {skin} />
                </Reward>
            }
            if let Some(place) = place {
                <Reward
                    kind={text.new_place}
                    name={place_name(place, text)}
                    is_in_use={settings.place == Some(place)}
                    on_use={move |_| for_place.update_settings(|settings| settings.place = Some(place))}
                >
                    <PlacePicture {place} />
                </Reward>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RewardProps {
    kind: &'static str,
    name: &'static str,
    is_in_use: bool,
    on_use: Callback<MouseEvent>,
    /// Its picture.
    children: Html,
}

/// The button stays once it is used, and so keeps the focus.
#[component]
fn Reward(&RewardProps { kind, name, is_in_use, ref on_use, ref children }: &RewardProps) -> Html {
    let text = use_text();
    html! {
        <ButtonRow class="reward">
            { children.clone() }
            <p role="status"><small>{ kind }</small>{ " " }{ name }</p>
            <Button label={if is_in_use { text.in_use } else { text.use_it }} onclick={on_use}>
                if is_in_use {
                    <Icon kind={IconKind::Check} />
                }
            </Button>
        </ButtonRow>
    }
}

/// Starts the Journey's first stage.
#[component]
pub fn JourneyPointer() -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let link = use_save_data().profile().last_snake_options(ModeName::Journey).on_stage(0).query();
    html! {
        <ButtonRow class="button-row journey-pointer">
            <Button
                class="pictured"
                label={text.try_journey}
                detail={text.try_journey_detail}
                onclick={move |_| navigator.play(GameId::Snake, link.clone())}
            >
                <PlacePicture place={Place::Meadow} />
            </Button>
        </ButtonRow>
    }
}
