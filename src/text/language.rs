//! The languages, and which one a browser asks for.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Text, en, zh_hans, zh_hant};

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
