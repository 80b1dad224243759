//! A level from the editor, on its title.

use std::rc::Rc;

use yew::prelude::*;

use super::briefing;
use super::thumbnail::SnakeThumbnail;
use crate::editor::{AnyDraft, Draft};
use crate::games::snake::{Config, Level, SnakeGame};
use crate::progress::RecordKey;
use crate::ui::components::{EditCopyButton, LevelCard};
use crate::ui::context::{use_save_data, use_text};
use crate::view::standing::best_line;

#[derive(PartialEq, Properties)]
pub struct MadeLevelCardProps {
    pub config: Config,
    pub level: Rc<Level>,
}

/// Its picture, its goal, and the player's best on it.
#[component]
pub fn MadeLevelCard(MadeLevelCardProps { config, level }: &MadeLevelCardProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let key = RecordKey::latest::<SnakeGame>(config);
    html! {
        <LevelCard
            picture={html! { <SnakeThumbnail {level} /> }}
            name={briefing::goal(level, text)}
            detail={best_line(save_data.progress().best(&key), text)}
        >
            <EditCopyButton draft={AnyDraft::Snake(Rc::new(Draft::of_snake(config)))} />
        </LevelCard>
    }
}
