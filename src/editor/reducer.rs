//! The state of the editor, and how each edit changes it.

use std::mem;
use std::rc::Rc;

use super::sheet::clean_name;
use super::{Coverage, Draft, Remark, Sheet};
use crate::engine::Direction;

/// One thing that the player does in the editor. One that does not apply changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit<S: Sheet> {
    /// Begins a stroke on a cell, or else at the cursor.
    Press {
        cell: Option<usize>,
        erases: bool,
    },
    /// Both move the cursor, which paints during a stroke.
    MoveTo(usize),
    Move(Direction),
    Release,
    Pick(S::Brush),
    /// Goes this many places along the palette.
    PickAlong(isize),
    ToggleMirror,
    ToggleFill,
    Undo,
    Redo,
    Rename(String),
    Set(S::Setting),
    /// As `Set`, for a value that is reached in steps, such as a name or a size. Each step takes the
    /// place of the one before, so they are undone as one, and a step back loses nothing.
    Adjust(S::Setting),
    ShowSheet(usize),
    AddSheet,
    RemoveSheet,
    /// Another tab has changed the draft.
    Replace(Rc<Draft<S>>),
}

/// Edits in a row that are undone as one.
#[derive(Clone, Debug, PartialEq)]
enum UndoGroup<S: Sheet> {
    Stroke,
    Name,
    Adjusting(mem::Discriminant<S::Setting>),
}

impl<S: Sheet> Edit<S> {
    fn undo_group(&self) -> Option<UndoGroup<S>> {
        match self {
            Self::Press { .. } | Self::MoveTo(_) | Self::Move(_) => Some(UndoGroup::Stroke),
            Self::Rename(_) => Some(UndoGroup::Name),
            Self::Adjust(setting) => Some(UndoGroup::Adjusting(mem::discriminant(setting))),
            _ => None,
        }
    }
}

/// A draft, and the sheet of it that is on show.
#[derive(Clone, Debug, PartialEq)]
struct Version<S> {
    draft: Rc<Draft<S>>,
    sheet: usize,
}

/// A draft with its history, and the tools in hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Editor<S: Sheet> {
    pub brush: S::Brush,
    pub mirrors: bool,
    pub fills: bool,
    pub cursor: usize,
    /// Of the last change, or of the last attempt at one.
    pub remark: Option<Remark>,
    now: Version<S>,
    past: Vec<Version<S>>,
    future: Vec<Version<S>>,
    /// The brush of the stroke that is under way.
    stroke: Option<S::Brush>,
    /// What the last step of the history is, while more can still join it.
    joins: Option<UndoGroup<S>>,
}

impl<S: Sheet> Editor<S> {
    pub fn new(draft: Rc<Draft<S>>) -> Self {
        let board = draft.sheets[0].grid().board();
        Self {
            brush: S::brushes()[0],
            mirrors: false,
            fills: false,
            cursor: board.cell(board.width / 2, board.height / 3),
            remark: None,
            now: Version { draft, sheet: 0 },
            past: Vec::new(),
            future: Vec::new(),
            stroke: None,
            joins: None,
        }
    }

    pub fn draft(&self) -> &Rc<Draft<S>> {
        &self.now.draft
    }

    /// Counted from 0.
    pub fn sheet_number(&self) -> usize {
        self.now.sheet
    }

    pub fn sheet(&self) -> &Rc<S> {
        &self.now.draft.sheets[self.now.sheet]
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn apply(&mut self, edit: Edit<S>) {
        let before = self.now.clone();
        let group = edit.undo_group();
        if group != self.joins || matches!(edit, Edit::Press { .. }) {
            self.joins = None;
        }
        if matches!(self.joins, Some(UndoGroup::Adjusting(_)))
            && let Some(start) = self.past.last()
        {
            self.now = start.clone();
        }
        if !matches!(edit, Edit::Release | Edit::MoveTo(_) | Edit::Move(_)) {
            self.remark = None;
        }
        let is_history = matches!(edit, Edit::Undo | Edit::Redo);
        self.change(edit);
        self.cursor = self.cursor.min(self.sheet().grid().tiles.len() - 1);
        if !is_history && self.now.draft != before.draft {
            self.future.clear();
            if self.joins.is_none() {
                self.past.push(before);
            }
            self.joins = group;
        }
        // An adjustment that is back at its start leaves nothing to undo.
        if matches!(self.joins, Some(UndoGroup::Adjusting(_)))
            && self.past.pop_if(|start| start.draft == self.now.draft).is_some()
        {
            self.joins = None;
        }
    }

    fn change(&mut self, edit: Edit<S>) {
        let sheets = self.draft().sheets.len();
        match edit {
            Edit::Press { cell, erases } => self.press(cell, erases),
            Edit::MoveTo(cell) => self.move_to(cell),
            Edit::Move(way) => {
                let board = self.sheet().grid().board();
                self.move_to(board.neighbour(self.cursor, way).unwrap_or(self.cursor));
            }
            Edit::Release => self.stroke = None,
            Edit::Pick(brush) => self.brush = brush,
            Edit::PickAlong(places) => {
                let brushes = S::brushes();
                let place = brushes.iter().position(|&brush| brush == self.brush).unwrap_or(0);
                self.brush =
                    brushes[(place as isize + places).rem_euclid(brushes.len() as isize) as usize];
            }
            Edit::ToggleMirror => self.mirrors = !self.mirrors,
            Edit::ToggleFill => self.fills = !self.fills,
            Edit::Undo => travel(&mut self.now, &mut self.past, &mut self.future),
            Edit::Redo => travel(&mut self.now, &mut self.future, &mut self.past),
            Edit::Rename(name) => self.draft_mut().name = clean_name(&name),
            Edit::Set(setting) | Edit::Adjust(setting) => {
                self.remark = self.sheet_mut().set(setting)
            }
            Edit::ShowSheet(sheet) if sheet < sheets => self.now.sheet = sheet,
            Edit::AddSheet if sheets < S::MOST_IN_A_DRAFT => {
                let sheet = self.sheet().next_blank();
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
            Edit::ShowSheet(_) | Edit::AddSheet | Edit::RemoveSheet => {}
        }
    }

    fn draft_mut(&mut self) -> &mut Draft<S> {
        Rc::make_mut(&mut self.now.draft)
    }

    fn sheet_mut(&mut self) -> &mut S {
        let sheet = self.now.sheet;
        Rc::make_mut(&mut self.draft_mut().sheets[sheet])
    }

    fn press(&mut self, cell: Option<usize>, erases: bool) {
        let brush = if erases { S::ERASER } else { self.brush };
        self.cursor =
            cell.filter(|&cell| cell < self.sheet().grid().tiles.len()).unwrap_or(self.cursor);
        let spreads = S::coverage(brush) == Coverage::Many;
        if self.fills && spreads {
            self.stroke = None;
            self.paint(self.sheet().grid().region(self.cursor, S::fills_alike), brush);
        } else {
            self.stroke = spreads.then_some(brush);
            self.paint(vec![self.cursor], brush);
        }
    }

    fn move_to(&mut self, cell: usize) {
        if cell >= self.sheet().grid().tiles.len() {
            return;
        }
        let from = mem::replace(&mut self.cursor, cell);
        if let Some(brush) = self.stroke {
            self.paint(self.sheet().grid().line(from, cell), brush);
        }
    }

    fn paint(&mut self, mut cells: Vec<usize>, brush: S::Brush) {
        if self.mirrors && S::coverage(brush) != Coverage::One {
            cells.extend(cells.clone().into_iter().map(|cell| self.sheet().grid().mirrored(cell)));
        }
        for cell in cells {
            self.remark = self.sheet_mut().paint(cell, brush).or(self.remark);
        }
    }
}

/// Makes the last version of `from` the present one, and keeps the present one in `to`.
fn travel<S>(now: &mut Version<S>, from: &mut Vec<Version<S>>, to: &mut Vec<Version<S>>) {
    if let Some(version) = from.pop() {
        to.push(mem::replace(now, version));
    }
}
