//! Putting values into a string.

use std::fmt::Display;

/// Puts each value in place of its `{name}`. Braces inside a value stay as they are.
pub fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, opened)) = rest.split_once('{')
        && let Some((placeholder, after)) = opened.split_once('}')
    {
        let value = values.iter().find(|(name, _)| *name == placeholder);
        debug_assert!(value.is_some(), "no value for {placeholder} in {template}");
        filled.push_str(before);
        if let Some((_, value)) = value {
            filled.push_str(&value.to_string());
        }
        rest = after;
    }
    filled + rest
}

/// Shortens text from outside to a length that fits in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn braces_in_a_value_stay_text() {
        assert_eq!(fill("{a} and {b}.", &[("a", &"{b}"), ("b", &2)]), "{b} and 2.");
    }

    #[test]
    fn a_language_may_use_the_values_in_another_order() {
        assert_eq!(fill("{b}: {a}", &[("a", &1), ("b", &2)]), "2: 1");
    }
}
