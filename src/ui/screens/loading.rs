//! The progress of a long replay that is being loaded.

use yew::prelude::*;

use crate::round::Action;
use crate::route::{GameId, Named};
use crate::ui::components::{Button, ButtonRow, Dialog, Info};
use crate::ui::context::{use_back, use_dispatcher, use_text};
use crate::ui::hooks::use_primary_focus;

#[derive(PartialEq, Properties)]
pub struct LoadingScreenProps {
    pub game: GameId,
    pub thousandths: u32,
}

#[component]
pub fn LoadingScreen(props: &LoadingScreenProps) -> Html {
    let text = use_text();
    let dispatcher = use_dispatcher();
    use_back(dispatcher.on(Action::Quit));
    use_primary_focus(());
    html! {
        <main class="loading-screen" data-game={props.game.name()} data-phase="title">
            <Info>
                <Dialog heading={text.loading}>
                    <progress max="1000" value={props.thousandths.to_string()} aria-label={text.loading} />
                    <ButtonRow>
                        <Button label={text.cancel} primary=true onclick={dispatcher.on(Action::Quit)} />
                    </ButtonRow>
                </Dialog>
            </Info>
        </main>
    }
}
