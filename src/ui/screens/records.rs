//! Lifetime totals, the best round of each game and mode, and the backup.

use std::collections::BTreeMap;

use strum::VariantArray;
use yew::prelude::*;

use crate::engine::{Day, Feat, STAR_RANK, date_of};
use crate::games::AnyConfig;
use crate::games::snake::puzzle::built_in::PUZZLES;
use crate::platform::{clock, files};
use crate::progress::{Prize, Progress, RecordKey};
use crate::route::{GameId, ReplayMode};
use crate::storage::SaveData;
use crate::text::{Text, fill};
use crate::ui::components::{
    Button, ButtonRow, Confirm, Figure, FilePicker, Medal, PageLayout, PrizeMarks, RecordRow,
    StoredReplayButton,
};
use crate::ui::context::{use_save_data, use_text};
use crate::ui::games::record_words;
use crate::ui::hooks::{EXTENSION, FileKind};
use crate::view::labels::{game_name, journey_tally, puzzle_tally};
use crate::view::pong::ladder_tally;
use crate::view::standing::{best_text, winning_time};

#[component]
pub fn RecordsScreen() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let groups = groups(save_data.progress(), text);
    let has_only_dailies = groups.is_empty() && !save_data.progress().records().is_empty();
    let on_export = move |_| {
        let name = format!("backup-{}{EXTENSION}", date_of(clock::today()));
        files::download(&name, &save_data.read(SaveData::export));
    };

    html! {
        <PageLayout heading={text.records}>
            // Focusable, so that the keys can scroll it even if no record has a button.
            <div class="scrolls records" tabindex="0">
                <LifetimeTotals />
                if groups.is_empty() {
                    <p class="quiet">{ if has_only_dailies { text.only_daily_records } else { text.no_records } }</p>
                }
                for Group { name, summary, records } in groups {
                    <h2>{ name }<b>{ summary }</b></h2>
                    for record in records {
                        <BestRound key={record.record.to_string()} ..record.clone() />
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

#[component]
fn LifetimeTotals() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let progress = save_data.progress();
    let games = GameId::VARIANTS.iter().map(|&game| progress.totals(game));
    let rounds = games.clone().map(|totals| totals.rounds).fold(0, u32::saturating_add);
    let seconds = games.map(|totals| totals.seconds).fold(0, u32::saturating_add);
    html! {
        <div class="totals">
            <p><Figure label={text.rounds} value={rounds.to_string()} /></p>
            <p><Figure label={text.time_played} value={duration(seconds, text)} /></p>
            <p><Figure label={text.journey} value={journey_tally(progress, text)} /></p>
            <p><Figure label={text.daily_streak} value={save_data.streak().to_string()} /></p>
            <p>
                <span>{ text.medals }</span>
                <b>
                    for (rank, count) in (1..).zip(progress.medals()) {
                        <Medal {rank} />{ count }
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
    records: Vec<BestRoundProps>,
}

/// One for each game, and then the Journey's, the puzzles' and the ladder's. Daily challenges have a screen of
/// their own.
fn groups(progress: &Progress, text: &Text) -> Vec<Group> {
    let mut by_game: BTreeMap<GameId, Vec<_>> = BTreeMap::new();
    let [mut of_stages, mut of_puzzles, mut of_rungs] = [const { BTreeMap::new() }; 3];
    for (key, record) in progress.records() {
        let Some(key) = RecordKey::parse(key).filter(|key| !key.is_of_a_day()) else { continue };
        let feat = match key.config() {
            Some(AnyConfig::Snake(config)) => {
                config.stage().map(Feat::Stage).or(config.puzzle_number().map(Feat::Puzzle))
            }
            Some(AnyConfig::Pong(config)) => config.rung().map(|rung| Feat::Rung(rung.number())),
            None if key.design_id().is_none() => continue,
            Some(AnyConfig::Breakout(_)) | None => None,
        };
        let (list, prize): (&mut Vec<_>, _) = match feat {
            Some(Feat::Stage(stage)) => (of_stages.entry(stage).or_default(), Some(Prize::Stars)),
            Some(Feat::Puzzle(number)) => {
                (of_puzzles.entry(number).or_default(), Some(Prize::Crown))
            }
            Some(Feat::Rung(number)) => (of_rungs.entry(number).or_default(), Some(Prize::Stars)),
            _ => (by_game.entry(key.game).or_default(), None),
        };
        list.push(BestRoundProps { record: key, day: record.day, feat: prize.zip(feat) });
    }

    let mut groups = Vec::new();
    for (game, records) in by_game {
        let totals = progress.totals(game);
        let rounds = fill(text.round_count, &[("count", &totals.rounds)]);
        // The first release counted nothing.
        let summary = match totals.rounds {
            0 => String::new(),
            _ => format!("{rounds} · {}", duration(totals.seconds, text)),
        };
        groups.push(Group { name: game_name(game, text), summary, records });
    }
    // A puzzle that was solved with a hint has a star, and no record.
    let has_stars = progress.puzzles_with(STAR_RANK, 0..PUZZLES) > 0;
    for (name, summary, is_shown, by_number) in [
        (text.journey, journey_tally(progress, text), !of_stages.is_empty(), of_stages),
        (text.puzzles, puzzle_tally(progress, text), has_stars, of_puzzles),
        (text.ladder, ladder_tally(progress, text), !of_rungs.is_empty(), of_rungs),
    ] {
        if is_shown {
            groups.push(Group {
                name,
                summary,
                records: by_number.into_values().flatten().collect(),
            });
        }
    }
    groups
}

#[derive(Clone, PartialEq, Properties)]
struct BestRoundProps {
    record: RecordKey,
    day: Day,
    /// For a stage, a puzzle or a rung.
    feat: Option<(Prize, Feat)>,
}

#[component]
fn BestRound(&BestRoundProps { ref record, day, feat }: &BestRoundProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let best = save_data.progress().best(record);
    let mut words = record_words(record, save_data.index(), text);
    // The heading has named the mode already.
    if feat.is_some() {
        words.remove(0);
    }
    let name = words.remove(0);
    words.extend(best.and_then(|best| winning_time(best, text)));
    words.push(date_of(day).to_string());
    let record_key = AttrValue::from(record.to_string());
    let has_replay = save_data.index().has_replay(&record_key);
    let picture = html! {
        if let Some((prize, feat)) = feat {
            <PrizeMarks {prize} rank={save_data.progress().rank(feat)} />
        }
    };

    let question = fill(text.ask_remove_record, &[("name", &name)]);
    let on_confirm = {
        let record_key = record_key.clone();
        move |_| save_data.update(|data| data.remove_record(&record_key))
    };

    html! {
        <RecordRow {name} detail={words.join(" · ")} score={best_text(best, text)} {picture}>
            if has_replay {
                <StoredReplayButton record_key={&record_key} mode={ReplayMode::Replay} />
                <StoredReplayButton {record_key} mode={ReplayMode::Race} />
            }
            <Confirm label={text.remove} {question} {on_confirm} is_in_row=true />
        </RecordRow>
    }
}
