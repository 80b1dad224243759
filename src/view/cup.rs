//! A cup's table and the outcome of a paste in words.

use super::labels::{format_cause, given_name};
use super::standing::standing_text;
use crate::cup::{BoardRound, Cup, CupBoard, Entry, MOST_PLAYERS, Report, Skip, Table};
use crate::engine::Standing;
use crate::text::{Text, fill};

/// How many of the players who were skipped for one reason are named.
const MOST_NAMED: usize = 3;

/// What each entry is called. The second player of a name has a number after it.
pub fn player_labels(table: &Table, text: &Text) -> Vec<String> {
    let names = table.entries().iter().map(|entry| entry.name.as_str());
    let names: Vec<_> =
        names.map(|name| if name.is_empty() { text.no_name } else { name }).collect();
    let label = |(index, &name): (usize, &&str)| match names[..index]
        .iter()
        .filter(|&&earlier| earlier == name)
        .count()
    {
        0 => name.into(),
        earlier => format!("{name} ({})", earlier + 1),
    };
    names.iter().enumerate().map(label).collect()
}

/// An entry's result on each board, or `None` where it has none.
pub fn result_texts(table: &Table, entry: &Entry, text: &Text) -> Vec<Option<String>> {
    let words = |board: &CupBoard, run: &BoardRound| {
        let result = match board.standing(run.result) {
            // "Points" are those of the table.
            Standing { tiebreak: None, score, .. } => format!("{} {score}", text.score),
            won => standing_text(won, text),
        };
        if run.is_stepped { format!("{result} ({})", text.step) } else { result }
    };
    let boards = table.cup.boards.iter().zip(&entry.runs);
    boards.map(|(board, run)| Some(words(board, run.as_ref()?))).collect()
}

/// "Friday cup · Board 1 of 3". `board` counts from 0.
pub fn board_title(cup: &Cup, board: usize, text: &Text) -> String {
    let name = given_name(&cup.name.to_string(), text);
    fill(text.cup_board, &[("name", &name), ("number", &(board + 1)), ("count", &cup.boards.len())])
}

/// "Boards: 3 · Players: 5"
pub fn extent(table: &Table, text: &Text) -> String {
    fill(
        text.cup_extent,
        &[("boards", &table.cup.boards.len()), ("players", &table.entries().len())],
    )
}

/// A sentence for what was taken, and one for each reason to skip.
pub fn report_lines(report: &Report, text: &Text) -> Vec<String> {
    let counts = [
        (text.results_added, report.added),
        (text.results_improved, report.improved),
        (text.results_repeated, report.repeats),
    ];
    let counted = counts.into_iter().filter(|&(_, count)| count > 0);
    let mut lines: Vec<_> = counted.map(|(line, count)| fill(line, &[("count", &count)])).collect();
    let mut reasons: Vec<Skip> = Vec::new();
    for &(reason, _) in &report.skipped {
        if !reasons.contains(&reason) {
            reasons.push(reason);
        }
    }
    for reason in reasons {
        let names =
            report.skipped.iter().filter(|skipped| skipped.0 == reason).map(|(_, name)| name);
        let (count, cause) = (names.clone().count(), skip_cause(reason, text));
        let named = Vec::from_iter(
            names.filter(|name| !name.is_empty()).take(MOST_NAMED).map(ToString::to_string),
        );
        let who = match named.len() {
            0 => count.to_string(),
            all if all == count => format!("{count} ({})", named.join(text.list_comma)),
            _ => format!("{count} ({}, …)", named.join(text.list_comma)),
        };
        lines.push(fill(text.results_skipped, &[("count", &who), ("cause", &cause)]));
    }
    lines
}

pub fn skip_cause(reason: Skip, text: &Text) -> String {
    match reason {
        Skip::Unreadable(error) => format_cause(error, text).into(),
        Skip::OtherCup => text.other_cup.into(),
        Skip::NotBorneOut => text.not_borne_out.into(),
        Skip::TableFull => fill(text.table_full, &[("count", &MOST_PLAYERS)]),
    }
}
