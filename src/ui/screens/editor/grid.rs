//! The cells that are drawn on.

use std::rc::Rc;

use yew::prelude::*;

use crate::editor::{Edit, Problem, Sheet, Tile};
use crate::platform::pointer;
use crate::route::EditorGame;
use crate::ui::context::use_text;
use crate::ui::games::editing;

const RIGHT_BUTTON: i16 = 2;

#[derive(PartialEq, Properties)]
pub struct EditorGridProps {
    pub game: EditorGame,
    pub sheet: Rc<Sheet>,
    pub cursor: usize,
    pub mirrors: bool,
    pub problems: Rc<Vec<Problem>>,
    /// Shows it a quarter turn clockwise.
    pub turned: bool,
    pub node_ref: NodeRef,
    pub on_edit: Callback<Edit>,
}

/// One control to the keyboard, with a cursor in it. `StatusLine` reads the cursor's cell out.
#[component]
pub fn EditorGrid(props: &EditorGridProps) -> Html {
    let &EditorGridProps { game, ref sheet, cursor, mirrors, ref problems, turned, .. } = props;
    let text = use_text();
    let width = sheet.width;
    let on_cell = |edit: fn(usize, &PointerEvent) -> Edit| {
        let on_edit = props.on_edit.clone();
        move |event: PointerEvent| {
            if let Some((x, y)) = pointer::cell_under(&event).filter(|_| event.is_primary()) {
                on_edit.emit(edit(y * width + x, &event));
            }
        }
    };
    let onpointerdown = on_cell(|cell, event| Edit::Press {
        cell: Some(cell),
        erases: event.button() == RIGHT_BUTTON,
    });
    let class = classes!(
        "editor-grid",
        (editing(game).grid_classes)(sheet),
        turned.then_some("turned"),
        mirrors.then_some("mirrored"),
    );
    html! {
        <div class="stage" data-row="">
            <div
                ref={&props.node_ref}
                {class}
                style={format!("--width:{width};--height:{}", sheet.height())}
                role="application"
                aria-label={text.board_to_draw_on}
                tabindex="0"
                data-primary=""
                data-strokes=""
                {onpointerdown}
                onpointermove={on_cell(|cell, _| Edit::MoveTo(cell))}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}
            >
                for (cell, &tile) in sheet.tiles.iter().enumerate() {
                    <EditorCell
                        {game}
                        {tile}
                        x={cell % width}
                        y={cell / width}
                        has_cursor={cell == cursor}
                        has_problem={problems.iter().any(|problem| problem.cell == Some(cell))}
                    />
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct EditorCellProps {
    game: EditorGame,
    tile: Tile,
    x: usize,
    y: usize,
    has_cursor: bool,
    has_problem: bool,
}

#[component]
fn EditorCell(
    &EditorCellProps { game, tile, x, y, has_cursor, has_problem }: &EditorCellProps,
) -> Html {
    let class = classes!("tile", has_cursor.then_some("cursor"), has_problem.then_some("problem"));
    html! {
        <div {class} data-x={x.to_string()} data-y={y.to_string()} aria-hidden="true">
            { (editing(game).tile)(tile) }
        </div>
    }
}
