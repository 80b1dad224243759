//! The best round of each game and mode, and the backup.

use strum::VariantArray;
use yew::prelude::*;

use crate::platform::{clock, files};
use crate::route::{GameId, ReplayMode};
use crate::storage::{Profile, Record, RecordKey, SaveData};
use crate::ui::components::{
    Button, ButtonRow, FilePicker, PageLayout, RecordRow, StoredReplayButton,
};
use crate::ui::context::{use_save_data, use_text};
use crate::ui::games::describe_record;
use crate::ui::hooks::{EXTENSION, FileKind};
use crate::ui::labels::result_text;

#[component]
pub fn RecordsScreen() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let entries = listed_records(save_data.profile());
    let on_export = move |_| {
        let name = format!("backup-{}{EXTENSION}", clock::date(clock::today()));
        files::download(&name, &save_data.read(SaveData::export));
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
    for &game in GameId::VARIANTS {
        for (key, &record) in profile.records() {
            let record_key = RecordKey::parse(key).filter(|key| key.game == game);
            if let Some(record_key @ RecordKey { daily: None, .. }) = record_key {
                entries.push(ListedRecordProps { record_key, record });
            }
        }
    }
    entries
}

#[derive(PartialEq, Properties)]
struct ListedRecordProps {
    record_key: RecordKey,
    record: Record,
}

#[component]
fn ListedRecord(ListedRecordProps { record_key, record }: &ListedRecordProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let saved = save_data.index();

    let game = record_key.game;
    let words = [describe_record(record_key, saved, text), clock::date(record.day)];
    let score = result_text(&record_key.options, record.result);
    let record_key = record_key.to_string();
    let has_replay = saved.has_replay(&record_key);
    html! {
        <RecordRow
            {game}
            detail={words.join(" · ")}
            {score}
            has_buttons={has_replay}
        >
            if has_replay {
                <StoredReplayButton record_key={record_key.clone()} mode={ReplayMode::Replay} />
                <StoredReplayButton record_key={record_key.clone()} mode={ReplayMode::Race} />
            }
        </RecordRow>
    }
}
