//! Random work in the editor.

use strum::VariantArray;
use tricade::editor::{Draft, Edit, Editor};
use tricade::engine::{Direction, Random};
use tricade::games::snake::Rules;
use tricade::route::EditorGame;

const NAMES: [&str; 9] = [
    "",
    "  spaced  ",
    "<b>&amp;=%41#?</b>",
    "two\nlines\r\t",
    "Bricks:",
    "level:",
    "\u{feff}蛇與磚 🐍 é",
    "\u{a0}\u{2028}",
    "A name that is very much longer than the forty characters allowed",
];

pub fn empty(game: EditorGame) -> Editor {
    Editor::new(Draft::new(game).into())
}

/// Anything but undo and redo.
pub fn random_edit(editor: &Editor, random: &mut Random) -> Edit {
    let brushes = Draft::brushes(editor.draft().game);
    let cell = random.below(editor.sheet().tiles.len() + 1);
    let name = NAMES[random.below(NAMES.len())].to_owned();
    match random.below(24) {
        0..=6 => Edit::Press { cell: Some(cell), erases: random.below(9) == 0 },
        7 | 8 => Edit::MoveTo(cell),
        9 => Edit::Move(Direction::VARIANTS[random.below(4)]),
        10 => Edit::Release,
        11..=14 => Edit::Pick(brushes[random.below(brushes.len())]),
        15 => Edit::ToggleMirror,
        16 => Edit::ToggleFill,
        17 => [Edit::Rename, Edit::RenameSheet, Edit::SetAuthor][random.below(3)](name),
        18 => {
            let goal = Some(random.below(40) as u32).filter(|&goal| goal > 9);
            Edit::SetRules(Rules { maze: None, goal, ..Rules::surprise(cell as u64) })
        }
        19 => Edit::Resize { width: random.below(43), height: random.below(27) },
        20 => Edit::AddSheet,
        21 => Edit::ShowSheet(random.below(4)),
        22 => Edit::RemoveSheet,
        _ => Edit::PickAlong(random.below(7) as isize - 3),
    }
}

pub fn doodled(game: EditorGame, random: &mut Random) -> Editor {
    let mut editor = empty(game);
    for _ in 0..random.below(120) {
        editor.apply(random_edit(&editor, random));
    }
    editor
}
