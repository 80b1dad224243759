//! The best round of each game and mode, and the backup.

use yew::prelude::*;

use crate::platform::{clock, files};
use crate::route::{GameId, Query, ReplayMode, Route};
use crate::storage::{Profile, Record, SaveData};
use crate::ui::components::{
    Button, ButtonRow, FilePicker, PageLayout, RecordRow, StoredReplayButton,
};
use crate::ui::context::{use_save_data, use_text};
use crate::ui::games::describe_options;
use crate::ui::hooks::{EXTENSION, FileKind};

#[component]
pub fn RecordsScreen() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let entries = listed_records(save_data.profile());
    let on_export = move |_| {
        let name = format!("backup-{}{EXTENSION}", clock::date(clock::today()));
        files::download(&name, &save_data.update(SaveData::export));
    };
    html! {
        <PageLayout heading={text.records}>
            if entries.is_empty() {
                <p class="quiet">{ text.no_records }</p>
            } else {
                <div class="scrolls">
                    for entry in entries {
                        <ListedRecord ..entry />
                    }
                </div>
            }
            <ButtonRow>
                <Button label={text.export} onclick={on_export} />
                <FilePicker label={text.import} kind={FileKind::ReplayOrBackup} />
            </ButtonRow>
        </PageLayout>
    }
}

/// The records by game. Those of daily challenges have a screen of their own.
fn listed_records(profile: &Profile) -> Vec<ListedRecordProps> {
    let mut entries = Vec::new();
    for (key, &record) in profile.records() {
        if let Ok(Route::Game(game, options)) = Route::parse(key) {
            entries.push(ListedRecordProps { record_key: key.clone(), game, options, record });
        }
    }
    entries.sort_by_key(|entry| entry.game);
    entries
}

#[derive(PartialEq, Properties)]
struct ListedRecordProps {
    record_key: String,
    game: GameId,
    options: Query,
    record: Record,
}

#[component]
fn ListedRecord(
    ListedRecordProps { record_key, game, options, record }: &ListedRecordProps,
) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let saved = save_data.index();

    let mut words = vec![describe_options(*game, options, text)];
    if let Some(id) = options.get("set") {
        let set = saved.level_sets.iter().find(|set| set.id.to_string() == id);
        words.push(set.map_or(id, |set| &set.name).into());
    }
    words.push(clock::date(record.day));
    let has_replay = saved.replays.contains(record_key);
    html! {
        <RecordRow
            game={*game}
            detail={words.join(" · ")}
            score={record.result.score}
            has_buttons={has_replay}
        >
            if has_replay {
                <StoredReplayButton record_key={record_key.clone()} mode={ReplayMode::Replay} />
                <StoredReplayButton record_key={record_key.clone()} mode={ReplayMode::Race} />
            }
        </RecordRow>
    }
}
