//! Finding the result links in a chat log or a mail, whatever has been done to them there.

use super::ResultLink;
use super::entry::ENVELOPE;
use crate::codec::{FormatError, is_base64url};
use crate::route::unescape;

/// In characters.
pub const LONGEST_PASTE: usize = 2_000_000;
/// What follows the `#` of a result link.
const PATH: &[u8] = b"/result/";

/// A text, and how far it has been read.
#[derive(Default)]
pub struct Chat {
    text: String,
    /// Where the search for the next link begins.
    position: usize,
}

impl Chat {
    pub fn push(&mut self, text: &str) {
        // A quoted line of an HTML mail starts with this.
        self.text += &unescape(text).replace("&gt;", ">");
        self.text.push('\n');
    }

    /// The bytes that have been read, and all that there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.position, self.text.len())
    }

    /// Where the next link's `#` is, and where its code starts. Mail may break a line anywhere in it.
    fn find_link(&self, from: usize) -> Option<(usize, usize)> {
        self.text[from..].match_indices('#').find_map(|(offset, _)| {
            let sign = from + offset;
            let mut bytes = (sign + 1..).zip(self.text[sign + 1..].bytes());
            let mut next = || bytes.find(|(_, byte)| is_base64url(byte) || b"#/".contains(byte));
            let mut end = sign;
            for &expected in PATH {
                (end, _) = next().filter(|&(_, byte)| byte == expected)?;
            }
            Some((sign, end + 1))
        })
    }
}

impl Iterator for Chat {
    type Item = Result<ResultLink, FormatError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (_, start) = self.find_link(self.position)?;
        self.position = start;
        let end = self.find_link(start).map_or(self.text.len(), |(sign, _)| sign);
        let rest = &self.text[start..end];
        let (unbroken, after) = rest.split_at(rest.bytes().take_while(is_base64url).count());
        // Slack writes a link as `<address|label>`, and its label is the address again, perhaps cut.
        if after.starts_with('|')
            && !after.contains(|letter: char| letter == '>' || letter.is_whitespace())
            && let Some((_, start_of_label)) = self.find_link(start)
        {
            self.position = start_of_label;
        }
        let link = ResultLink::decode(&rest[..rest.floor_char_boundary(ENVELOPE.limit)]);
        // The words after a cut link would pass for its end, so the cause is found in the link alone.
        Some(link.or_else(|_| ResultLink::decode(unbroken)))
    }
}
