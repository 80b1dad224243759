//! The best round of each game and mode, and the backup.

use strum::VariantArray;
use yew::prelude::*;

use super::button::Button;
use super::games;

use super::open_file::{EXTENSION, TRICADE_FILE};
use super::sharing::recorded_button;
use super::sheet::paragraph;
use super::shell::Shell;
use crate::platform::{clock, files};
use crate::route::{GameId, ReplayMode, Route};
use crate::storage::{Record, SaveData};

pub fn view(shell: &Shell) -> Html {
    let text = shell.text();
    let records = shell.profile().records();
    let rows: Vec<_> = GameId::VARIANTS
        .iter()
        .flat_map(|&game| records.iter().map(move |record| (game, record)))
        .filter_map(|(game, (key, record))| row(shell, game, key, record))
        .collect();
    let export = shell.callback(|shell, _| {
        let name = format!("backup-{}{EXTENSION}", clock::date(clock::today()));
        files::download(&name, &shell.with_vault(SaveData::export));
    });
    html! {
        <>
            if rows.is_empty() {
                { paragraph("quiet", text.no_records) }
            } else {
                <div class="scrolls">{ for rows }</div>
            }
            <div class="buttons" data-row="">
                { Button::new(text.export, export) }
                { TRICADE_FILE.picker(shell, text.import, false) }
            </div>
        </>
    }
}

fn row(shell: &Shell, game: GameId, key: &str, record: &Record) -> Option<Html> {
    let Ok(Route::Game(owner, options)) = Route::parse(key) else { return None };
    (owner == game).then(|| {
        let mut words = games::describe(game, &options, shell.text());
        if let Some(id) = options.get("set") {
            let set = shell.level_sets().into_iter().find(|set| set.id.to_string() == id);
            words.extend([" · ", set.as_ref().map_or(id, |set| &set.name)]);
        }
        let buttons = replay_buttons(shell, key, &[ReplayMode::Replay, ReplayMode::Race]);
        result_row(
            shell,
            game,
            format!("{words} · {}", clock::date(record.day)),
            record.result.score,
            buttons,
        )
    })
}

/// None if the record's replay is no longer stored.
pub fn replay_buttons(shell: &Shell, key: &str, modes: &[ReplayMode]) -> Vec<Button> {
    let button = |&mode| {
        let key = key.to_owned();
        recorded_button(shell, mode, move |shell| shell.with_vault(|data| data.replay(&key)))
    };
    let is_stored = shell.with_vault(|data| data.replay(key)).is_some();
    modes.iter().filter(|_| is_stored).map(button).collect()
}

pub fn result_row(
    shell: &Shell,
    game: GameId,
    detail: String,
    score: u32,
    buttons: Vec<Button>,
) -> Html {
    let name = games::name(game, shell.text());
    html! {
        <div class="entry" role="group" aria-label={name} data-row={(!buttons.is_empty()).then_some("")}>
            <p>{ name }{ " " }<small>{ detail }</small></p>
            <b>{ score }</b>
            { for buttons }
        </div>
    }
}
