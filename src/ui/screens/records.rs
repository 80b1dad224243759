//! Lifetime totals, the best round of each game and mode, and the backup.

use std::collections::BTreeMap;

use strum::VariantArray;
use yew::prelude::*;

use crate::engine::{Feat, date_of};
use crate::games::AnyConfig;
use crate::platform::{clock, files};
use crate::route::{GameId, ReplayMode};
use crate::storage::{Profile, Record, RecordKey, SaveData, SaveIndex};
use crate::text::{Text, fill};
use crate::ui::components::{
    Button, ButtonRow, Figure, FilePicker, PageLayout, RecordRow, StoredReplayButton, medal, stars,
};
use crate::ui::context::{use_save_data, use_text};
use crate::ui::games::{record_words, star_tally};
use crate::ui::hooks::{EXTENSION, FileKind};
use crate::ui::labels::{clock_time, game_name, result_text, winning_time};

#[component]
pub fn RecordsScreen() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let saved = save_data.index();
    let groups = groups(&saved.profile, text);
    let on_export = {
        let save_data = save_data.clone();
        move |_| {
            let name = format!("backup-{}{EXTENSION}", date_of(clock::today()));
            files::download(&name, &save_data.read(SaveData::export));
        }
    };
    html! {
        <PageLayout heading={text.records}>
            // Focusable, so that the keys can scroll it even if no record has a button.
            <div class="scrolls records" tabindex="0">
                { totals(&saved.profile, save_data.streak(), text) }
                if groups.is_empty() {
                    <p class="quiet">{ text.no_records }</p>
                }
                for Group { name, summary, records } in groups {
                    <h2>{ name }<b>{ summary }</b></h2>
                    for (key, record) in records {
                        { record_row(&key, record, saved, text) }
                    }
                }
            </div>
            <ButtonRow>
                <Button label={text.export} onclick={on_export} />
                <FilePicker label={text.import} kind={FileKind::ReplayOrBackup} />
            </ButtonRow>
        </PageLayout>
    }
}

fn totals(profile: &Profile, streak: usize, text: &Text) -> Html {
    let games = GameId::VARIANTS.iter().map(|&game| profile.totals(game));
    let rounds = games.clone().map(|totals| totals.rounds).fold(0, u32::saturating_add);
    let seconds = games.map(|totals| totals.seconds).fold(0, u32::saturating_add);
    let figures = [
        (text.rounds, rounds.to_string()),
        (text.time_played, duration(seconds, text)),
        (text.journey, star_tally(profile)),
        (text.daily_streak, streak.to_string()),
    ];
    html! {
        <div class="totals">
            for (label, value) in figures {
                <p><Figure {label} {value} /></p>
            }
            <p>
                <span>{ text.medals }</span>
                <b>
                    for (rank, count) in (1..).zip(profile.medals()) {
                        { medal(rank, text) }{ count }
                    }
                </b>
            </p>
        </div>
    }
}

fn duration(seconds: u32, text: &Text) -> String {
    let minutes = seconds / 60;
    let line = if minutes < 60 { text.minutes } else { text.hours_and_minutes };
    fill(line, &[("hours", &(minutes / 60)), ("minutes", &(minutes % 60))])
}

/// The records under one heading.
struct Group {
    name: &'static str,
    summary: String,
    records: Vec<(RecordKey, Record)>,
}

/// One for each game, and then the Journey's. Daily challenges have a screen of their own.
fn groups(profile: &Profile, text: &Text) -> Vec<Group> {
    let mut by_game: BTreeMap<GameId, Vec<_>> = BTreeMap::new();
    let mut of_stages = Vec::new();
    for (key, &record) in profile.records() {
        let is_listed = |key: &RecordKey| key.config().is_some() && !key.is_of_a_day();
        let Some(key) = RecordKey::parse(key).filter(is_listed) else { continue };
        match stage_of(&key) {
            None => by_game.entry(key.game).or_default().push((key, record)),
            Some(_) => of_stages.push((key, record)),
        }
    }
    of_stages.sort_by_key(|(key, _)| stage_of(key));

    let mut groups = Vec::new();
    for (game, records) in by_game {
        let totals = profile.totals(game);
        let rounds = fill(text.round_count, &[("count", &totals.rounds)]);
        // The first release counted nothing.
        let summary = match totals.rounds {
            0 => String::new(),
            _ => format!("{rounds} · {}", duration(totals.seconds, text)),
        };
        groups.push(Group { name: game_name(game, text), summary, records });
    }
    if !of_stages.is_empty() {
        groups.push(Group { name: text.journey, summary: star_tally(profile), records: of_stages });
    }
    groups
}

/// Counted from 0.
fn stage_of(key: &RecordKey) -> Option<usize> {
    if let AnyConfig::Snake(config) = key.config()? { config.stage() } else { None }
}

fn record_row(key: &RecordKey, record: Record, saved: &SaveIndex, text: &'static Text) -> Html {
    let stage = stage_of(key);
    let mut words = record_words(key, saved, text);
    // The heading has named the Journey already.
    if stage.is_some() && words.len() > 1 {
        words.remove(0);
    }
    let name = words.remove(0);
    if let Some(time) = winning_time(key, record.result) {
        words.push(fill(text.won_in, &[("time", &clock_time(time))]));
    }
    words.push(date_of(record.day).to_string());

    let record_key = AttrValue::from(key.to_string());
    let has_replay = saved.has_replay(&record_key);
    let picture = stage.map(|stage| stars(saved.profile.rank(Feat::Stage(stage)), text));
    html! {
        <RecordRow
            {name}
            detail={words.join(" · ")}
            score={result_text(&key.options, record.result, text)}
            picture={picture.unwrap_or_default()}
            has_buttons={has_replay}
        >
            if has_replay {
                <StoredReplayButton record_key={&record_key} mode={ReplayMode::Replay} />
                <StoredReplayButton {record_key} mode={ReplayMode::Race} />
            }
        </RecordRow>
    }
}
