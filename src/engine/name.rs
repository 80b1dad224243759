//! Names that come from other people, and are shown among the game's own words.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A name of at most `LONGEST` characters, on one line, with no invisible ones. It may be empty.
/// Reading one from a link or from storage cleans it too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name<const LONGEST: usize>(String);

pub type PlayerName = Name<20>;

impl<const LONGEST: usize> Name<LONGEST> {
    pub const LONGEST: usize = LONGEST;

    pub fn new(typed: &str) -> Self {
        let visible = typed.replace(is_left_out_of_names, "");
        let words = Vec::from_iter(visible.split_whitespace()).join(" ");
        let shortened: String = words.chars().take(LONGEST).collect();
        // At either end, these would join the name to the words around it.
        Self(shortened.trim_matches([' ', '\u{200c}', '\u{200d}']).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<const LONGEST: usize> From<String> for Name<LONGEST> {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

/// For use in a sentence. A name that runs from right to left is isolated, since it would otherwise
/// change places with the numbers beside it.
impl<const LONGEST: usize> fmt::Display for Name<LONGEST> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.contains(is_right_to_left) {
            write!(f, "\u{2068}{}\u{2069}", self.0)
        } else {
            f.write_str(&self.0)
        }
    }
}

/// Control characters, direction marks, and characters that draw nothing. The two joiners stay, since
/// emoji and Persian need them.
pub fn is_left_out_of_names(letter: char) -> bool {
    letter.is_control() && !letter.is_whitespace()
        || matches!(letter,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff9}'..='\u{ffff}')
}

fn is_right_to_left(letter: char) -> bool {
    matches!(letter,
        '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
        | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_visible_line() {
        for (typed, kept) in [
            ("  Ann \n\t Lee ", "Ann Lee"),
            ("\u{202e}nnA\u{202c}", "nnA"),
            ("\u{200f}\u{2067}\u{3164}\u{200d}\0", ""),
            ("<b>Ann</b>", "<b>Ann</b>"),
            ("=1+1", "=1+1"),
            ("👩\u{200d}🚀", "👩\u{200d}🚀"),
            ("一二三四五六七八九十一二三四五六七八九 十", "一二三四五六七八九十一二三四五六七八九"),
        ] {
            assert_eq!(PlayerName::new(typed).as_str(), kept);
            let read: PlayerName = serde_json::from_value(typed.into()).unwrap();
            assert_eq!(read.as_str(), kept);
        }
    }

    #[test]
    fn only_a_name_that_runs_leftwards_is_isolated() {
        let in_a_sentence = |name| format!("{} 12", PlayerName::new(name));
        assert_eq!(in_a_sentence("小明"), "小明 12");
        assert_eq!(in_a_sentence("דנה"), "\u{2068}דנה\u{2069} 12");
    }
}
