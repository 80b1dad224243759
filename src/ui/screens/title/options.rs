//! The Options panel of a title.

use yew::prelude::*;

use super::start_buttons::StartButton;
use crate::round::{Action, Setup};
use crate::ui::components::{
    Button, ButtonRow, EditCopyButton, Icon, IconKind, MenuLayout, PlaceField,
};
use crate::ui::context::{use_dispatcher, use_save_data, use_text};
use crate::ui::games::{Description, GameView, PlaceRule};

#[derive(PartialEq, Properties)]
pub struct OptionsMenuProps<G: GameView> {
    pub setup: Setup<G>,
    pub place_rule: PlaceRule,
    pub on_choose: Callback<G::Config>,
    pub on_back: Callback<()>,
}

#[component]
pub fn OptionsMenu<G: GameView>(
    OptionsMenuProps { setup, place_rule, on_choose, on_back }: &OptionsMenuProps<G>,
) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let on_watch = use_dispatcher().on_start(Action::Watch);
    let config = &setup.config;
    let Description { name, hint, .. } = G::describe(config, save_data.index(), text);

    html! {
        <MenuLayout heading={format!("{} · {name}", text.options)} {on_back}>
            <div class="fields scrolls">
                <p class="quiet">{ hint }</p>
                <G::OptionRows config={config.clone()} {on_choose} />
                if let PlaceRule::Usual(_) = place_rule {
                    <PlaceField />
                }
                <p class="quiet no-options">{ text.no_options }</p>
            </div>
            <ButtonRow>
                <StartButton unfinished={save_data.index().unfinished_with(setup).cloned()} />
                <Button label={text.watch} onclick={on_watch}><Icon kind={IconKind::Watch} /></Button>
                if let Some(draft) = G::copy_to_edit(config, text) {
                    <EditCopyButton {draft} />
                }
            </ButtonRow>
        </MenuLayout>
    }
}
