//! The top of a cup's table as a picture to share.

use std::rc::Rc;

use yew::prelude::*;

use crate::cup::Table;
use crate::ui::components::{PictureFrame, PictureLine};
use crate::ui::context::use_text;
use crate::ui::games::cup_board_place;
use crate::view::cup::{extent, player_labels};
use crate::view::labels::given_name;

/// With more, a chat app would shrink the picture until no name could be read.
const MOST_ROWS: usize = 20;
const TOP: i32 = 260;
const ROW_HEIGHT: i32 = 84;
const ROOM_BELOW: i32 = 150;

#[derive(PartialEq, Properties)]
pub struct TablePictureProps {
    pub table: Rc<Table>,
}

#[component]
pub fn TablePicture(TablePictureProps { table }: &TablePictureProps) -> Html {
    let text = use_text();
    let labels = player_labels(table, text);
    let mut placings = table.placings();
    placings.truncate(MOST_ROWS);
    let height = TOP + ROW_HEIGHT * placings.len() as i32 + ROOM_BELOW;
    let title = given_name(table.cup.name.as_str(), text);
    html! {
        <PictureFrame place={cup_board_place(&table.cup.boards[0])} {title} {height}>
            <PictureLine class="site" y={212} size={36} words={extent(table, text)} />
            for (top, placing) in (TOP..).step_by(ROW_HEIGHT as usize).zip(placings) {
                <g class={classes!("pictured-row", (placing.place == 1).then_some("first"))}>
                    <rect x="70" y={top.to_string()} width="940" height="72" rx="24" />
                    <PictureLine x={130} y={top + 51} size={42} room={90} words={placing.place.to_string()} />
                    <PictureLine class="from-left" x={195} y={top + 51} size={42} room={640} words={labels[placing.index].clone()} />
                    <PictureLine class="from-right" x={975} y={top + 51} size={42} room={120} words={placing.total().to_string()} />
                </g>
            }
        </PictureFrame>
    }
}
