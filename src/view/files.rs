//! What was wrong with a level file, in words.

use crate::games::breakout::levels::{self, Cause, Damage};
use crate::text::{Text, fill};

pub fn describe_damage(Damage { line, cause }: Damage, text: &Text) -> String {
    match cause {
        Cause::Expected(keyword) => {
            fill(text.line_expected, &[("line", &line), ("keyword", &keyword)])
        }
        Cause::MissingRow(row) => fill(text.line_missing_row, &[("line", &line), ("row", &row)]),
        Cause::ExtraRow => fill(text.line_extra_row, &[("line", &line)]),
        Cause::TooManyLevels => {
            fill(text.line_too_many, &[("line", &line), ("count", &levels::MOST_LEVELS)])
        }
        Cause::CutShort => fill(text.line_cut, &[("line", &line)]),
    }
}
