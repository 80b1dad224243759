//! The seats of a lobby.

use std::rc::Rc;

use yew::prelude::*;

use crate::live::{DeviceId, Lobby, Presence};
use crate::text::fill;
use crate::ui::components::PlayerNameInput;
use crate::ui::context::{use_save_data, use_text};
use crate::ui::games::LiveView;
use crate::view::live::{member_status, player_name};

#[derive(PartialEq, Properties)]
pub struct SeatsProps<G: LiveView> {
    pub lobby: Rc<Lobby>,
    pub config: G::Config,
    pub device: DeviceId,
}

/// The player's own has the field for the name.
#[component]
pub fn Seats<G: LiveView>(SeatsProps { lobby, config, device }: &SeatsProps<G>) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let name = save_data.profile().player().name;
    let on_change = Callback::from(move |name| {
        save_data.update_settings(|settings| settings.name = Some(name))
    });
    let own_seat =
        lobby.members.iter().position(|member| member.device == *device).unwrap_or_default();
    html! {
        <ol class="seats" aria-label={text.players}>
            // The own seat keeps its key, and so the focus, when a guest before it leaves.
            for (seat, member) in lobby.members.iter().enumerate() {
                <li
                    key={if seat == own_seat { G::MOST_PLAYERS } else { seat }}
                    class={classes!(G::seat_class(seat, own_seat), (member.presence == Presence::Away).then_some("away"))}
                    data-seat={(seat + 1).to_string()}
                    data-row={(seat == own_seat).then_some("")}
                >
                    if seat == own_seat {
                        <span class="unseen">{ player_name(&name, seat, text) }</span>
                        <PlayerNameInput name={name.clone()} on_change={&on_change} />
                    } else {
                        <b>{ player_name(&member.name, seat, text) }</b>
                    }
                    <small>{ member_status(member, seat, text) }</small>
                </li>
            }
            for seat in lobby.members.len()..G::MOST_PLAYERS {
                <li class="open">
                    { text.open_seat }
                    if let Some(name) = G::rival_name(config, seat, text) {
                        <small>{ fill(text.or_else_rival, &[("name", &name)]) }</small>
                    }
                </li>
            }
        </ol>
    }
}
