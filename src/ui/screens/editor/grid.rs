//! The cells that are drawn on.

use std::rc::Rc;

use yew::prelude::*;

use crate::editor::{Edit, Problem};
use crate::platform::pointer;
use crate::ui::context::use_text;
use crate::ui::games::SheetView;

const RIGHT_BUTTON: i16 = 2;

#[derive(PartialEq, Properties)]
pub struct EditorGridProps<S: SheetView> {
    pub sheet: Rc<S>,
    pub cursor: usize,
    pub mirrors: bool,
    pub problems: Rc<Vec<Problem>>,
    /// Shows it a quarter turn clockwise.
    pub turned: bool,
    pub node_ref: NodeRef,
    pub on_edit: Callback<Edit<S>>,
}

/// One control to the keyboard, with a cursor in it. `StatusLine` reads the cursor's cell out.
#[component]
pub fn EditorGrid<S: SheetView>(props: &EditorGridProps<S>) -> Html {
    let &EditorGridProps { ref sheet, cursor, mirrors, ref problems, turned, .. } = props;
    let text = use_text();
    let grid = sheet.grid();
    let width = grid.width;
    let on_cell = |edit: fn(usize, &PointerEvent) -> Edit<S>| {
        let on_edit = props.on_edit.clone();
        move |event: PointerEvent| {
            if event.is_primary()
                && let Some((x, y)) = pointer::cell_under(&event)
            {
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
        sheet.grid_classes(),
        turned.then_some("turned"),
        mirrors.then_some("mirrored"),
    );
    html! {
        <div class="board-area" data-row="">
            <div
                ref={&props.node_ref}
                {class}
                style={format!("--width:{width};--height:{}", grid.height())}
                role="application"
                aria-label={text.board_to_draw_on}
                tabindex="0"
                data-primary=""
                data-strokes=""
                {onpointerdown}
                onpointermove={on_cell(|cell, _| Edit::MoveTo(cell))}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}
            >
                for (cell, &tile) in grid.tiles.iter().enumerate() {
                    <EditorCell<S>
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
struct EditorCellProps<S: SheetView> {
    tile: S::Tile,
    x: usize,
    y: usize,
    has_cursor: bool,
    has_problem: bool,
}

#[component]
fn EditorCell<S: SheetView>(
    &EditorCellProps { tile, x, y, has_cursor, has_problem }: &EditorCellProps<S>,
) -> Html {
    let class = classes!("tile", has_cursor.then_some("cursor"), has_problem.then_some("problem"));
    html! {
        <div {class} data-x={x.to_string()} data-y={y.to_string()} aria-hidden="true">
            <S::TileView {tile} />
        </div>
    }
}
