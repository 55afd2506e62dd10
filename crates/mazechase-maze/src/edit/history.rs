//! Undo and redo, a stroke at a time.

use std::collections::VecDeque;
use std::mem;

use mazechase_core::Square;

use super::{Edit, Mirror, Refusal};
use crate::Document;

/// When the strokes to undo take more memory than this, the oldest are forgotten.
const MAX_HISTORY_BYTES: usize = 48 << 20;

/// A maze that is being edited, with its history.
pub struct Draft {
    document: Document,
    lineage: u64,
    /// The maze and its lineage before the stroke that is under way.
    before: Option<(Document, u64)>,
    done: VecDeque<Step>,
    undone: Vec<Step>,
    history_bytes: usize,
    revision: u64,
}

/// The other side of one stroke. Swapping it with the maze undoes the stroke, or redoes it.
struct Step {
    /// The other maze. It has no squares if `changes` stands for them.
    other: Document,
    changes: Vec<(u32, Square)>,
    lineage: u64,
    only_renames: bool,
    bytes: usize,
}

impl Step {
    fn between((mut other, lineage): (Document, u64), now: &Document) -> Self {
        let name = mem::replace(&mut other.details.name, now.details.name.clone());
        let only_renames = other == *now;
        other.details.name = name;

        let (old, new) = (&mut other.blueprint.squares, &now.blueprint.squares);
        let mut changes = Vec::new();
        if old.len() == new.len() {
            let squares = (0..).zip(mem::take(old));
            changes = squares.filter(|&(index, square)| square != new[index as usize]).collect();
        }
        let backdrop = other.details.backdrop.as_deref();
        let own_backdrop = backdrop.filter(|&it| Some(it) != now.details.backdrop.as_deref());
        let bytes = size_of::<Self>()
            + size_of_val(&changes[..])
            + size_of_val(&other.blueprint.squares[..])
            + size_of_val(&other.blueprint.ghosts[..])
            + size_of_val(&other.roles[..])
            + own_backdrop.map_or(0, <[u8]>::len);
        Self { other, changes, lineage, only_renames, bytes }
    }

    fn swap(&mut self, document: &mut Document, lineage: &mut u64) {
        mem::swap(&mut self.lineage, lineage);
        if self.other.blueprint.squares.is_empty() {
            mem::swap(&mut self.other.blueprint.squares, &mut document.blueprint.squares);
        }
        mem::swap(&mut self.other, document);
        for (index, square) in &mut self.changes {
            mem::swap(square, &mut document.blueprint.squares[*index as usize]);
        }
    }
}

impl Draft {
    pub fn new(document: Document) -> Self {
        let (done, undone) = (VecDeque::new(), Vec::new());
        Self { document, lineage: 0, before: None, done, undone, history_bytes: 0, revision: 0 }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// A number that grows whenever the maze may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A number that changes when a maze with other tiles replaces this one, and changes back on undo.
    pub fn lineage(&self) -> u64 {
        self.lineage
    }

    /// Names the maze throughout its history, so that no undo or redo brings back another name.
    pub fn fix_name(&mut self, name: &str) {
        self.end_stroke();
        self.done.retain(|step| !step.only_renames);
        self.undone.retain(|step| !step.only_renames);
        self.history_bytes = 0;
        for step in self.done.iter_mut().chain(&mut self.undone) {
            name.clone_into(&mut step.other.details.name);
            self.history_bytes += step.bytes;
        }
        name.clone_into(&mut self.document.details.name);
        self.revision += 1;
    }

    /// Makes an edit as part of the stroke under way, or of a new one. With a mirror, a refused
    /// edit may have been made in some of the images.
    pub fn apply(&mut self, edit: &Edit, mirror: Mirror) -> Result<(), Refusal> {
        self.before.get_or_insert_with(|| (self.document.clone(), self.lineage));
        self.revision += 1;
        if let Edit::Replace(other) = edit
            && other.blueprint.squares != self.document.blueprint.squares
        {
            self.lineage = self.revision;
        }
        let outcome = self.document.apply(edit, mirror);
        self.document.settle();
        outcome
    }

    /// Takes back the stroke under way. A shape that follows the pointer is drawn afresh like this.
    pub fn cancel_stroke(&mut self) {
        if let Some(before) = self.before.take() {
            (self.document, self.lineage) = before;
            self.revision += 1;
        }
    }

    /// Makes the edits since the last stroke one step to undo, unless they changed nothing.
    pub fn end_stroke(&mut self) {
        let Some(before) = self.before.take().filter(|(before, _)| *before != self.document) else {
            return;
        };
        let step = Step::between(before, &self.document);
        self.history_bytes += step.bytes;
        self.history_bytes -= self.undone.drain(..).map(|step| step.bytes).sum::<usize>();
        self.done.push_back(step);
        while self.history_bytes > MAX_HISTORY_BYTES
            && let Some(oldest) = self.done.pop_front()
        {
            self.history_bytes -= oldest.bytes;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.before.is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Says whether there was a stroke to undo.
    pub fn undo(&mut self) -> bool {
        self.end_stroke();
        let Some(mut step) = self.done.pop_back() else { return false };
        step.swap(&mut self.document, &mut self.lineage);
        self.undone.push(step);
        self.revision += 1;
        true
    }

    pub fn redo(&mut self) -> bool {
        self.end_stroke();
        let Some(mut step) = self.undone.pop() else { return false };
        step.swap(&mut self.document, &mut self.lineage);
        self.done.push_back(step);
        self.revision += 1;
        true
    }
}
