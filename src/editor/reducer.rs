//! The state of the editor, and how each edit changes it.

use std::mem;
use std::rc::Rc;

use super::sheet::clean_name;
use super::{Brush, Draft, MOST_SHEETS, Sheet, breakout, snake};
use crate::engine::Direction;
use crate::games::snake::{HEIGHTS, Rules, WIDTHS};
use crate::route::EditorGame;

/// One thing that the player does in the editor. One that does not apply changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Begins a stroke on a cell, or else at the cursor.
    Press {
        cell: Option<usize>,
        erases: bool,
    },
    /// Both move the cursor, which paints during a stroke.
    MoveTo(usize),
    Move(Direction),
    Release,
    Pick(Brush),
    /// Goes this many places along the palette.
    PickAlong(isize),
    ToggleMirror,
    ToggleFill,
    Undo,
    Redo,
    Rename(String),
    RenameSheet(String),
    SetAuthor(String),
    SetRules(Rules),
    Resize {
        width: usize,
        height: usize,
    },
    ShowSheet(usize),
    AddSheet,
    RemoveSheet,
    /// Another tab has changed the draft.
    Replace(Rc<Draft>),
}

/// Edits in a row that are undone as one.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Run {
    Stroke,
    Name,
    SheetName,
    Author,
}

impl Edit {
    fn run(&self) -> Option<Run> {
        match self {
            Self::Press { .. } | Self::MoveTo(_) | Self::Move(_) => Some(Run::Stroke),
            Self::Rename(_) => Some(Run::Name),
            Self::RenameSheet(_) => Some(Run::SheetName),
            Self::SetAuthor(_) => Some(Run::Author),
            _ => None,
        }
    }
}

/// A draft, and the sheet of it that is on show.
#[derive(Clone, Debug, PartialEq)]
struct Version {
    draft: Rc<Draft>,
    sheet: usize,
}

/// A draft with its history, and the tools in hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    pub brush: Brush,
    pub mirrors: bool,
    pub fills: bool,
    pub cursor: usize,
    now: Version,
    past: Vec<Version>,
    future: Vec<Version>,
    /// The brush of the stroke that is under way.
    stroke: Option<Brush>,
    /// What the last step of the history is, while more can still join it.
    joins: Option<Run>,
}

impl Editor {
    pub fn new(draft: Rc<Draft>) -> Self {
        let grid = draft.sheets[0].grid();
        Self {
            brush: Draft::brushes(draft.game)[0],
            mirrors: false,
            fills: false,
            cursor: grid.cell(grid.width / 2, grid.height / 3),
            now: Version { draft, sheet: 0 },
            past: Vec::new(),
            future: Vec::new(),
            stroke: None,
            joins: None,
        }
    }

    pub fn draft(&self) -> &Rc<Draft> {
        &self.now.draft
    }

    /// Counted from 0.
    pub fn sheet_number(&self) -> usize {
        self.now.sheet
    }

    pub fn sheet(&self) -> &Rc<Sheet> {
        &self.now.draft.sheets[self.now.sheet]
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn apply(&mut self, edit: Edit) {
        let before = self.now.clone();
        let run = edit.run();
        if run != self.joins || matches!(edit, Edit::Press { .. }) {
            self.joins = None;
        }
        let is_history = matches!(edit, Edit::Undo | Edit::Redo);
        self.change(edit);
        self.cursor = self.cursor.min(self.sheet().tiles.len() - 1);
        if !is_history && self.now.draft != before.draft {
            self.future.clear();
            if self.joins.is_none() {
                self.past.push(before);
            }
            self.joins = run;
        }
    }

    fn change(&mut self, edit: Edit) {
        let is_snake = self.draft().game == EditorGame::Snake;
        let sheets = self.draft().sheets.len();
        match edit {
            Edit::Press { cell, erases } => self.press(cell, erases),
            Edit::MoveTo(cell) => self.move_to(cell),
            Edit::Move(way) => {
                self.move_to(
                    self.sheet().grid().neighbour(self.cursor, way).unwrap_or(self.cursor),
                );
            }
            Edit::Release => self.stroke = None,
            Edit::Pick(brush) => self.brush = brush,
            Edit::PickAlong(places) => {
                let brushes = Draft::brushes(self.draft().game);
                let place = brushes.iter().position(|&brush| brush == self.brush).unwrap_or(0);
                self.brush =
                    brushes[(place as isize + places).rem_euclid(brushes.len() as isize) as usize];
            }
            Edit::ToggleMirror => self.mirrors = !self.mirrors,
            Edit::ToggleFill => self.fills = !self.fills,
            Edit::Undo => travel(&mut self.now, &mut self.past, &mut self.future),
            Edit::Redo => travel(&mut self.now, &mut self.future, &mut self.past),
            Edit::Rename(name) => self.draft_mut().name = clean_name(&name),
            Edit::RenameSheet(name) => self.sheet_mut().name = clean_name(&name),
            Edit::SetAuthor(name) => self.sheet_mut().author = clean_name(&name),
            Edit::SetRules(rules) if is_snake => {
                self.sheet_mut().set_rules(rules);
                snake::mend_snake(self.sheet_mut());
            }
            Edit::Resize { width, height }
                if is_snake && WIDTHS.contains(&width) && HEIGHTS.contains(&height) =>
            {
                self.sheet_mut().resize(width, height);
                snake::mend_snake(self.sheet_mut());
            }
            Edit::ShowSheet(sheet) if sheet < sheets => self.now.sheet = sheet,
            Edit::AddSheet if !is_snake && sheets < MOST_SHEETS => {
                let sheet =
                    Sheet { author: self.sheet().author.clone(), ..breakout::empty_sheet() };
                let place = self.now.sheet + 1;
                self.draft_mut().sheets.insert(place, Rc::new(sheet));
                self.now.sheet = place;
            }
            Edit::RemoveSheet if sheets > 1 => {
                let place = self.now.sheet;
                self.draft_mut().sheets.remove(place);
                self.now.sheet = place.min(sheets - 2);
            }
            Edit::Replace(draft) => {
                self.now = Version { sheet: self.now.sheet.min(draft.sheets.len() - 1), draft };
            }
            Edit::SetRules(_)
            | Edit::Resize { .. }
            | Edit::ShowSheet(_)
            | Edit::AddSheet
            | Edit::RemoveSheet => {}
        }
    }

    fn draft_mut(&mut self) -> &mut Draft {
        Rc::make_mut(&mut self.now.draft)
    }

    fn sheet_mut(&mut self) -> &mut Sheet {
        let sheet = self.now.sheet;
        Rc::make_mut(&mut self.draft_mut().sheets[sheet])
    }

    fn press(&mut self, cell: Option<usize>, erases: bool) {
        let brush = if erases { Brush::ERASER } else { self.brush };
        self.cursor = cell.filter(|&cell| cell < self.sheet().tiles.len()).unwrap_or(self.cursor);
        let spreads = match (self.draft().game, brush) {
            (EditorGame::Snake, Brush::Symbol(symbol)) => snake::spreads(symbol),
            _ => true,
        };
        if self.fills && spreads {
            self.stroke = None;
            self.paint(self.sheet().region(self.cursor), brush);
        } else {
            // Dragging a portal would use them all up, and dragging the start would wipe its path.
            self.stroke = spreads.then_some(brush);
            self.paint(vec![self.cursor], brush);
        }
    }

    fn move_to(&mut self, cell: usize) {
        if cell >= self.sheet().tiles.len() {
            return;
        }
        let from = mem::replace(&mut self.cursor, cell);
        if let Some(brush) = self.stroke {
            self.paint(self.sheet().line(from, cell), brush);
        }
    }

    fn paint(&mut self, mut cells: Vec<usize>, brush: Brush) {
        let game = self.draft().game;
        let is_unique = matches!((game, brush), (EditorGame::Snake, Brush::Symbol(symbol)) if !snake::mirrors(symbol));
        if self.mirrors && !is_unique {
            cells.extend(cells.clone().into_iter().map(|cell| self.sheet().mirrored(cell)));
        }
        for cell in cells {
            match (game, brush) {
                (EditorGame::Snake, Brush::Symbol(symbol)) => {
                    snake::paint(self.sheet_mut(), cell, symbol)
                }
                (EditorGame::Snake, Brush::Bonus(_)) => {}
                (EditorGame::Breakout, _) => breakout::paint(self.sheet_mut(), cell, brush),
            }
        }
    }
}

/// Makes the last version of `from` the present one, and keeps the present one in `to`.
fn travel(now: &mut Version, from: &mut Vec<Version>, to: &mut Vec<Version>) {
    if let Some(version) = from.pop() {
        to.push(mem::replace(now, version));
    }
}
