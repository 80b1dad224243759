//! The languages, and which one a browser asks for.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Text, en, zh_hans, zh_hant};

/// A language that Tricade has been translated into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Language {
    English,
    TraditionalChinese,
    SimplifiedChinese,
}

impl Language {
    /// The first of the browser's BCP 47 tags that there is a text for.
    pub fn preferred(tags: &[String]) -> Self {
        tags.iter()
            .find_map(|tag| Self::from_tag(&tag.to_ascii_lowercase()))
            .unwrap_or(Self::English)
    }

    fn from_tag(tag: &str) -> Option<Self> {
        let mut subtags = tag.split('-');
        // The script comes before the region, so zh-Hans-HK is simplified.
        match (subtags.next()?, subtags.next()) {
            ("en", _) => Some(Self::English),
            ("zh", Some("hant" | "tw" | "hk" | "mo")) | ("yue", _) => {
                Some(Self::TraditionalChinese)
            }
            ("zh", _) => Some(Self::SimplifiedChinese),
            _ => None,
        }
    }

    pub fn text(self) -> &'static Text {
        match self {
            Self::English => &en::TEXT,
            Self::TraditionalChinese => &zh_hant::TEXT,
            Self::SimplifiedChinese => &zh_hans::TEXT,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use serde_json::Value;

    use super::Language::{self, *};

    #[test]
    fn the_first_known_browser_language_is_chosen() {
        for (tags, language) in [
            ("fr zh-TW en", TraditionalChinese),
            ("zh-Hans-HK", SimplifiedChinese),
            ("zh-Hant-CN", TraditionalChinese),
            ("zh", SimplifiedChinese),
            ("en-GB zh", English),
            ("de", English),
        ] {
            assert_eq!(
                Language::preferred(&tags.split(' ').map(String::from).collect::<Vec<_>>()),
                language
            );
        }
    }

    /// The names between braces in each string of a language.
    fn placeholders(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let strings: BTreeMap<String, Value> =
            serde_json::from_value(serde_json::to_value(language.text()).unwrap()).unwrap();
        strings.into_iter().map(|(field, value)| (field, names_in(&value))).collect()
    }

    fn names_in(value: &Value) -> BTreeSet<String> {
        match value {
            Value::String(text) => {
                text.split(['{', '}']).skip(1).step_by(2).map(String::from).collect()
            }
            Value::Array(values) => values.iter().flat_map(names_in).collect(),
            Value::Object(fields) => fields.values().flat_map(names_in).collect(),
            _ => BTreeSet::new(),
        }
    }

    #[test]
    fn every_language_has_the_same_placeholders() {
        let english = placeholders(English);
        assert_eq!(english["bad_value"], ["allowed".into(), "option".into()].into());
        assert!(english.values().flatten().all(|name| !name.is_empty()));
        assert_eq!(placeholders(TraditionalChinese), english);
        assert_eq!(placeholders(SimplifiedChinese), english);
    }
}
