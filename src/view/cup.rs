//! A cup's table and the outcome of a paste in words, and the table as CSV.

use csv::{QuoteStyle, WriterBuilder};

use super::labels::{format_cause, given_name};
use super::standing::standing_text;
use crate::cup::{Cup, CupBoard, Entry, MOST_PLAYERS, Report, Run, Skip, Table};
use crate::engine::Standing;
use crate::text::{Text, fill};

/// How many of the players who were skipped for one reason are named.
const MOST_NAMED: usize = 3;
/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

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
    let words = |board: &CupBoard, run: &Run| {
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

/// It starts with a byte order mark, without which Excel misreads names that are not ASCII.
pub fn csv(table: &Table, text: &Text) -> String {
    let mut header = vec![text.cup_place.to_owned(), text.name.into(), text.cup_points.into()];
    for number in 1..=table.cup.boards.len() {
        let board = fill(text.board_number, &[("number", &number)]);
        header.extend([board.clone(), format!("{board}: {}", text.cup_points)]);
    }
    let labels = player_labels(table, text);
    let rows = table.placings().into_iter().map(|placing| {
        let mut row = vec![
            placing.place.to_string(),
            as_no_formula(&labels[placing.index]),
            placing.total().to_string(),
        ];
        let results = result_texts(table, &table.entries()[placing.index], text);
        for (result, points) in results.into_iter().zip(placing.points) {
            row.extend([result.unwrap_or_default(), points.to_string()]);
        }
        row
    });
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::from("\u{feff}"));
    for row in [header].into_iter().chain(rows) {
        writer.write_record(row).expect("the rows are of one length");
    }
    String::from_utf8(writer.into_inner().expect("memory takes every write"))
        .expect("it is made of strings")
}

/// Where Excel expects semicolons, it starts a new cell at one even inside quotes.
fn as_no_formula(name: &str) -> String {
    let guard = |part: &str| {
        if part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS) {
            format!("'{part}")
        } else {
            part.into()
        }
    };
    Vec::from_iter(name.split(';').map(guard)).join(";")
}
