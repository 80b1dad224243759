//! The lobby: its link, who is in it, and what will be played.

use std::rc::Rc;

use yew::prelude::*;

use super::door::heading;
use super::seats::Seats;
use super::trouble::TroubleNote;
use crate::live::{Command, DeviceId, Invitation, Lobby, Trouble};
use crate::platform::{focus, location};
use crate::route::Page;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, PageLayout, QrCode, game_class};
use crate::ui::context::{use_announcement, use_save_data, use_text};
use crate::ui::games::{Description, LiveView};
use crate::ui::hooks::{Message, use_share};
use crate::view::live::player_name;

#[derive(PartialEq, Properties)]
pub struct LobbyScreenProps<G: LiveView> {
    pub invitation: Invitation,
    pub lobby: Rc<Lobby>,
    pub device: DeviceId,
    pub trouble: Option<Trouble>,
    pub send: Callback<Command<G>>,
}

#[component]
pub fn LobbyScreen<G: LiveView>(props: &LobbyScreenProps<G>) -> Html {
    let &LobbyScreenProps { invitation, ref lobby, device, trouble, ref send } = props;
    let text = use_text();
    let save_data = use_save_data();
    let share = use_share();
    let is_host = device == DeviceId::HOST;
    let can_start = is_host && lobby.can_start();
    use_effect_with(can_start, |_| {
        if !focus::is_in_text_field() {
            focus::focus_primary();
        }
    });
    let names = lobby
        .members
        .iter()
        .enumerate()
        .map(|(seat, member)| player_name(&member.name, seat, text));
    use_announcement(format!("{} {}", text.players, Vec::from_iter(names).join(text.list_comma)));

    let link = location::link(&invitation.route());
    let message =
        Message::new(fill(text.live_caption, &[("game", &G::live_name(text))]), link.clone(), text);
    let config = lobby.config::<G>().unwrap_or_else(G::usual_options);
    let Description { tags, .. } = G::describe(&config, save_data.index(), text);
    let awaited = if lobby.has_match_under_way() {
        text.match_under_way
    } else if is_host {
        text.waiting_for_a_friend
    } else {
        text.waiting_for_host
    };
    html! {
        <PageLayout heading={heading::<G>(text)} has_primary=true parent={Page::Cups}>
            <div class={classes!("scrolls", "lobby", game_class(G::ID))} data-lobby="">
                if let Some(trouble) = trouble {
                    <TroubleNote<G> {trouble} />
                }
                <div class="lobby-link">
                    <QrCode link={link.clone()} />
                    <ButtonRow>
                        <Button label={text.share_invitation} primary={!can_start} onclick={share.send.reform(move |_| message.clone())} />
                    </ButtonRow>
                    <input class="address" data-live-link="" readonly=true tabindex="-1" value={link} aria-label={text.link_to_copy} />
                    <p class="quiet">{ text.anyone_can_join }</p>
                </div>
                <Seats<G> {lobby} config={config.clone()} {device} />
                <div class="lobby-options">
                    if is_host {
                        <G::LobbyRows {config} on_choose={send.reform(Command::Choose)} />
                    } else if !tags.is_empty() {
                        <p class="quiet">{ fill(text.hosts_options, &[("options", &tags.join(" · "))]) }</p>
                    }
                </div>
            </div>
            <div class={classes!("button-row", "lobby-start", game_class(G::ID))} data-row="">
                if !can_start {
                    <p class="connecting">{ awaited }</p>
                }
                if is_host {
                    <Button label={text.start_match} primary={can_start} disabled={!can_start} onclick={send.reform(|_| Command::Start)} />
                }
            </div>
        </PageLayout>
    }
}
