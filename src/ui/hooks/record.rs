//! Saves a best the moment it is beaten.

use yew::prelude::*;

use crate::platform::clock;
use crate::profile::{Record, record_key};
use crate::round::Status;
use crate::ui::shell::use_shell;

#[derive(Clone, Copy, PartialEq)]
pub struct Standing {
    pub best: u32,
    pub counts: bool,
    pub is_new_best: bool,
}

#[hook]
pub fn use_record(status: &Status) -> Standing {
    let shell = use_shell();
    let (mark, counts) = (status.mark, status.sets_records);
    let key = record_key(status.game, &status.options);
    let best = shell.profile().best(&key);
    let best_at_start = *use_memo(status.number, |_| best);

    use_effect_with(mark, move |_| {
        if counts && mark > best {
            let record = Record { key, mark, day: clock::today() };
            shell.update(&|profile| profile.offer(&record));
        }
    });
    Standing {
        best: if counts { best.max(mark) } else { best }.score,
        counts,
        is_new_best: counts && mark > best_at_start && mark >= best,
    }
}
