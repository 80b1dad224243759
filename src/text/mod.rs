//! Every string that a player sees, one file per language.

mod en;
mod language;
mod strings;
mod zh_hans;
mod zh_hant;

use std::fmt::Display;

pub use language::Language;
pub use strings::Text;

/// Puts each value in place of the next `{}`. Braces inside a value stay as they are.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut filled = String::from(pieces.next().unwrap_or_default());
    for (value, piece) in values.iter().zip(pieces) {
        filled.extend([&value.to_string(), piece.trim_start_matches('}')]);
    }
    filled
}

/// Shortens text from outside to a length that fits in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.into(),
    }
}
