//! Stores a round whenever play stops: its replay if it is a best, and itself if it is unfinished.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::record::record_keys;
use super::use_prompt_effect;
use crate::platform::visibility;
use crate::round::{Phase, Snapshot, Status};
use crate::ui::shell::{Shell, use_shell};

/// One state of a round, whose snapshot is taken only when it is asked for.
#[derive(Clone, PartialEq)]
pub struct Recording(Callback<(), Snapshot>);

impl Recording {
    pub fn new(take: impl Fn() -> Snapshot + 'static) -> Self {
        Self(Callback::from(move |()| take()))
    }

    pub fn snapshot(&self) -> Snapshot {
        self.0.emit(())
    }
}

struct Unsaved {
    status: Status,
    daily: Option<u32>,
    recording: Recording,
    shell: Shell,
}

/// Holds the latest state of a live round. Dropping it, as leaving the game does, saves that state.
#[derive(Default)]
pub struct Keeper(RefCell<Option<Unsaved>>);

impl Keeper {
    /// Saves the round, to be continued unless it is over or `given_up`.
    fn save(&self, given_up: bool) {
        let Some(Unsaved { status, daily, recording, shell }) = self.0.take() else { return };
        let snapshot = recording.snapshot();
        let continues =
            !given_up && status.phase != Phase::Over && !snapshot.replay.inputs.is_empty();
        let is_best =
            |key: &String| status.result.score > 0 && status.result >= shell.profile().best(key);
        let bests: Vec<_> = record_keys(&status, daily).filter(is_best).collect();
        let code =
            if continues || !bests.is_empty() { snapshot.replay.encode() } else { String::new() };
        shell.with_vault(|data| {
            bests.iter().for_each(|key| data.save_replay(key, status.result, &code));
            if continues {
                data.save_unfinished(&snapshot, code);
            }
        });
    }

    /// The player has quit or restarted.
    pub fn give_up(&self) {
        self.save(true);
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.save(false);
    }
}

#[hook]
pub fn use_safekeeping(status: &Status, daily: Option<u32>, recording: &Recording) -> Rc<Keeper> {
    let shell = use_shell();
    let keeper = use_memo((), |()| Keeper::default());
    // Another link has replaced the round that the keeper still holds.
    use_prompt_effect(status.number, |_| keeper.save(false));

    let is_own = status.is_own_round();
    let hold = || {
        let unsaved = Unsaved {
            status: status.clone(),
            daily,
            recording: recording.clone(),
            shell: shell.clone(),
        };
        keeper.0.replace(Some(unsaved));
    };
    if is_own && status.phase.is_live() {
        hold();
    }
    use_prompt_effect((status.number, status.phase), |_| {
        if is_own && !status.phase.is_live() {
            hold();
            keeper.save(false);
        }
        if is_own && status.phase == Phase::Over {
            shell.with_vault(|data| data.discard_unfinished(status.game, status.pilot));
        }
    });
    // A closing page may not live to render its pause.
    let leaving = keeper.clone();
    use_prompt_effect((), |()| visibility::on_leave(move || leaving.save(false)));
    keeper
}
