//! The lines of a level file.

/// One line, without its line end.
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub raw: &'a str,
    /// Without white space, byte-order marks or the end-of-file mark of DOS at either end.
    pub text: &'a str,
    /// Only the last of a file can lack a line end.
    pub has_end: bool,
}

impl Line<'_> {
    /// `keyword` includes its colon.
    pub fn is(&self, keyword: &str) -> bool {
        let word = self.text.strip_suffix(':').map(str::trim_end);
        word.is_some_and(|word| word.eq_ignore_ascii_case(keyword.trim_end_matches(':')))
    }

    pub fn is_keyword(&self) -> bool {
        ["Level:", "Bricks:", "Bonus:"].iter().any(|keyword| self.is(keyword))
    }

    /// `#` is also a steel brick, so it begins a comment only if words follow.
    pub fn is_comment(&self) -> bool {
        let is_letter = |letter: char| letter.is_ascii_alphanumeric() || !letter.is_ascii();
        let is_words = |rest: &str| rest.starts_with(' ') && rest.contains(is_letter);
        self.text.starts_with("//")
            || self.text.starts_with(';')
            || self.text.starts_with('#') && is_words(self.text.trim_start_matches('#'))
    }
}

/// Splits at any kind of line end.
pub fn split(mut rest: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let (raw, after) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
        let ends = ["\r\r\n", "\r\n", "\r", "\n"];
        rest = ends.iter().find_map(|end| after.strip_prefix(end)).unwrap_or(after);
        let text = raw.trim_matches(|character: char| {
            character.is_whitespace() || matches!(character, '\u{feff}' | '\u{1a}' | '\0')
        });
        lines.push(Line { number: lines.len() + 1, raw, text, has_end: !after.is_empty() });
    }
    lines
}
