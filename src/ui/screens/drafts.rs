//! Every draft of the editor's, by name.

use strum::VariantArray;
use yew::prelude::*;

use crate::editor::{AnyDraft, Sheet};
use crate::route::{EditorGame, Route};
use crate::storage::SavedDraft;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, Confirm, PageLayout, RecordRow};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::games::{BreakoutThumbnail, SheetPicture};
use crate::view::labels::{date_and_time, game_name, given_name};

#[component]
pub fn DraftsScreen() -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let drafts = save_data.index().drafts_by_name();
    html! {
        <PageLayout heading={text.drafts}>
            <div class="scrolls drafts">
                if drafts.is_empty() {
                    <p class="quiet">{ text.no_drafts }</p>
                }
                for (id, saved) in drafts {
                    <DraftRow key={id} {id} {saved} />
                }
            </div>
            <ButtonRow>
                for &game in EditorGame::VARIANTS {
                    <Button
                        label={fill(text.new_draft, &[("game", &game_name(game.into(), text))])}
                        onclick={navigator.link_to(Route::Edit(game, None))}
                    />
                }
            </ButtonRow>
        </PageLayout>
    }
}

#[derive(PartialEq, Properties)]
struct DraftRowProps {
    id: u32,
    saved: SavedDraft,
}

#[component]
fn DraftRow(&DraftRowProps { id, ref saved }: &DraftRowProps) -> Html {
    let SavedDraft { draft, changed } = saved;
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let name = given_name(draft.name(), text);
    let (extent, picture) = match draft {
        AnyDraft::Snake(draft) => {
            let sheet = &draft.sheets[0];
            let picture = html! { <SheetPicture {sheet} /> };
            (format!("{} × {}", sheet.grid().width, sheet.grid().height()), picture)
        }
        AnyDraft::Breakout(draft) => {
            let picture = html! { <BreakoutThumbnail level={draft.sheets[0].level()} /> };
            (fill(text.level_count, &[("count", &draft.sheets.len())]), picture)
        }
    };
    let words = [game_name(draft.game().into(), text).into(), extent];
    let detail = Vec::from_iter(words.into_iter().chain(changed.map(date_and_time))).join(" · ");
    let question = fill(text.ask_remove_draft, &[("name", &name)]);
    let on_confirm = move |_| save_data.update(|data| data.remove_draft(id));
    html! {
        <RecordRow {name} {detail} {picture}>
            <Button class="go" label={text.edit} onclick={navigator.link_to(Route::Edit(draft.game(), Some(id)))} />
            <Confirm label={text.remove} {question} {on_confirm} is_in_row=true />
        </RecordRow>
    }
}
