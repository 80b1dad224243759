//! A level or a puzzle from the editor, on its title.

use std::rc::Rc;

use yew::prelude::*;

use super::briefing;
use super::editing::SheetPicture;
use crate::editor::{AnyDraft, Draft};
use crate::games::snake::{Config, Mode, SnakeGame};
use crate::progress::RecordKey;
use crate::ui::components::{EditCopyButton, LevelCard};
use crate::ui::context::{use_save_data, use_text};
use crate::view::standing::best_line;

#[derive(PartialEq, Properties)]
pub struct MadeLevelCardProps {
    pub config: Config,
}

/// Its picture, its goal, and the player's best on it.
#[component]
pub fn MadeLevelCard(MadeLevelCardProps { config }: &MadeLevelCardProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let key = RecordKey::latest::<SnakeGame>(config);
    let draft = Rc::new(Draft::of_snake(config));
    let goal = match &config.mode {
        Mode::Level(source) => briefing::goal(&source.level(), text),
        Mode::Puzzle(source) => briefing::puzzle_goal(&source.puzzle(), text).into(),
        Mode::Free(_) | Mode::Arena { .. } => String::new(),
    };
    html! {
        <LevelCard
            picture={html! { <SheetPicture sheet={&draft.sheets[0]} /> }}
            name={goal}
            detail={best_line(save_data.progress().best(&key), text)}
        >
            <EditCopyButton draft={AnyDraft::Snake(draft.clone())} />
        </LevelCard>
    }
}
