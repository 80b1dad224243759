//! A mode and its rules in words.

use crate::engine::Measure;
use crate::text::Text;
use crate::ui::components::IconKind;

/// A mode and its options in words.
#[derive(Default)]
pub struct Description {
    pub name: &'static str,
    /// The mode, explained in a line.
    pub hint: String,
    /// The options that are not defaults, in a few words each.
    pub tags: Vec<String>,
    /// What the mode's card says in place of its best.
    pub progress: Option<String>,
}

impl Description {
    pub fn new(name: &'static str, hint: &str) -> Self {
        Self { name, hint: hint.into(), ..Self::default() }
    }
}

/// One rule of a mode.
#[derive(PartialEq)]
pub struct Rule {
    pub icon: IconKind,
    /// It stands for the line where there is little room.
    pub name: String,
    pub line: String,
}

impl Rule {
    /// Those of a mode whose hint says it all.
    pub fn of_description(
        Description { name, hint, .. }: Description,
        measure: Measure,
        text: &Text,
    ) -> Vec<Self> {
        let mut rules = vec![Self { icon: IconKind::Legend, name: name.into(), line: hint }];
        if measure == Measure::Points {
            let line = text.more_points_win;
            rules.insert(0, Self { icon: IconKind::Records, name: line.into(), line: line.into() });
        }
        rules
    }
}
