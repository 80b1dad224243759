//! A cup's table as a file for a spreadsheet.

use csv::{QuoteStyle, WriterBuilder};

use super::cup::{player_labels, result_texts};
use crate::cup::Table;
use crate::text::{Text, fill};

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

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
