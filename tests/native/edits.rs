//! Random work in the editor.

use std::rc::Rc;

use strum::VariantArray;
use tricade::codec::{compress, decompress};
use tricade::editor::breakout::{self, BreakoutSheet};
use tricade::editor::snake::{self, SnakeSheet};
use tricade::editor::{AnyDraft, Draft, Edit, Editor, Sheet};
use tricade::engine::{Direction, Random};
use tricade::games::snake::Rules;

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

pub trait TestSheet: Sheet {
    const ANY: fn(Rc<Draft<Self>>) -> AnyDraft;

    fn random_setting(name: String, random: &mut Random) -> Edit<Self>;
}

impl TestSheet for SnakeSheet {
    const ANY: fn(Rc<Draft<Self>>) -> AnyDraft = AnyDraft::Snake;

    fn random_setting(_: String, random: &mut Random) -> Edit<Self> {
        let goal = Some(random.below(40) as u32).filter(|&goal| goal > 9);
        Edit::Set(match random.below(3) {
            1 => snake::Setting::Kind(snake::SheetKind::VARIANTS[random.below(2)]),
            0 => snake::Setting::Rules(Rules {
                maze: None,
                goal,
                ..Rules::surprise(random.below(999) as u64)
            }),
            _ => snake::Setting::Size { width: random.below(43), height: random.below(27) },
        })
    }
}

impl TestSheet for BreakoutSheet {
    const ANY: fn(Rc<Draft<Self>>) -> AnyDraft = AnyDraft::Breakout;

    fn random_setting(name: String, random: &mut Random) -> Edit<Self> {
        Edit::Adjust([breakout::Setting::Name, breakout::Setting::Author][random.below(2)](name))
    }
}

/// Whether it comes back from its stored form as it was.
pub fn is_well_formed<S: TestSheet>(draft: &Draft<S>) -> bool {
    let draft = S::ANY(Rc::new(draft.clone()));
    decompress(&compress(&draft), 30_000) == Ok(draft)
}

pub fn empty<S: Sheet>() -> Editor<S> {
    Editor::new(Rc::default())
}

/// Anything but undo and redo.
pub fn random_edit<S: TestSheet>(editor: &Editor<S>, random: &mut Random) -> Edit<S> {
    let brushes = S::brushes();
    let cell = random.below(editor.sheet().grid().tiles.len() + 1);
    let name = NAMES[random.below(NAMES.len())].to_owned();
    match random.below(24) {
        0..=6 => Edit::Press { cell: Some(cell), erases: random.below(9) == 0 },
        7 | 8 => Edit::MoveTo(cell),
        9 => Edit::Move(Direction::VARIANTS[random.below(4)]),
        10 => Edit::Release,
        11..=14 => Edit::Pick(brushes[random.below(brushes.len())]),
        15 => Edit::ToggleMirror,
        16 => Edit::ToggleFill,
        17 => Edit::Rename(name),
        18 | 19 => S::random_setting(name, random),
        20 => Edit::AddSheet,
        21 => Edit::ShowSheet(random.below(4)),
        22 => Edit::RemoveSheet,
        _ => Edit::PickAlong(random.below(7) as isize - 3),
    }
}

pub fn doodled<S: TestSheet>(random: &mut Random) -> Editor<S> {
    let mut editor = empty();
    for _ in 0..random.below(120) {
        editor.apply(random_edit(&editor, random));
    }
    editor
}

#[test]
fn an_adjustment_that_returns_to_its_start_is_no_step_to_undo() {
    let mut editor = empty::<breakout::BreakoutSheet>();
    let can_undo = ["a", ""].map(|name| {
        editor.apply(Edit::Adjust(breakout::Setting::Name(name.into())));
        editor.can_undo()
    });
    assert_eq!(can_undo, [true, false]);
}
