//! The way to the screens that a title has no room for.

use strum::VariantArray;
use yew::prelude::*;

use crate::route::{EditorGame, Page, Route};
use crate::text::fill;
use crate::ui::components::{Button, Icon, IconKind, PageLayout};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::view::labels::game_name;

#[component]
pub fn MoreScreen() -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let unfinished = use_save_data().index().continuable().count();
    let mut entries = vec![
        (IconKind::Settings, text.settings.to_owned(), Route::Page(Page::Settings)),
        (IconKind::Records, text.records.to_owned(), Route::Page(Page::Records)),
    ];
    for &game in EditorGame::VARIANTS {
        let label = fill(text.editor_of, &[("game", &game_name(game.into(), text))]);
        let icon = match game {
            EditorGame::Snake => IconKind::Editor,
            EditorGame::Breakout => IconKind::Walls,
        };
        entries.push((icon, label, Route::Edit(game, None)));
    }
    entries.push((IconKind::Legend, text.breakout_legend.to_owned(), Route::Page(Page::Legend)));
    if unfinished > 0 {
        let label = fill(text.unfinished_count, &[("count", &unfinished)]);
        entries.push((IconKind::Unfinished, label, Route::Page(Page::Unfinished)));
    }
    html! {
        <PageLayout heading={text.more_menu}>
            for pair in entries.chunks(2) {
                <div class="more" data-row="grid">
                    for (kind, label, route) in pair.iter().cloned() {
                        <Button {label} onclick={navigator.link_to(route)}><Icon {kind} /></Button>
                    }
                </div>
            }
        </PageLayout>
    }
}
