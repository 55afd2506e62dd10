//! The script that is being written, and its draft in storage.
//!
//! A draft is the script under one more line, a comment that gives its name or its lesson.

use egui::{Context, Id};
use mazechase_core::{MAX_MIND_NAME_CHARS, Registry, TextError};
use mazechase_io::files::decode;
use mazechase_play::notices::Notices;
use mazechase_play::platform::{Storage, fresh_seed, unix_millis};
use mazechase_play::saved::my_ghosts::{self, DRAFTS};
use mazechase_sim::GhostScript;
use mazechase_sim::lessons::LESSONS;
use mazechase_ui::autosave::{Autosave, DraftFile};

const HEADER: &str = "// mazechase draft, version 1: ";
const LESSON: &str = "lesson #";
const USUAL_NAME: &str = "my ghost";

pub(crate) struct Sheet {
    pub name: String,
    pub text: String,
    /// Its place in the list of lessons, if it is one.
    pub lesson: Option<usize>,
    pub id: Id,
    /// The text as it can be had again without a draft, if it can.
    kept: Option<String>,
    autosave: Autosave,
}

/// The last opened comes first.
pub(crate) fn drafts(storage: &Storage) -> impl Iterator<Item = Sheet> {
    DraftFile::all(DRAFTS, storage).map(|file| {
        let whole = decode(&file.bytes).replace("\r\n", "\n");
        let parts = whole.strip_prefix(HEADER).and_then(|rest| rest.split_once('\n'));
        let (name, text) = parts.unwrap_or((USUAL_NAME, &whole));
        let lesson = (0..LESSONS.len()).find(|index| name == format!("{LESSON}{}", index + 1));
        let mut sheet = match lesson {
            Some(index) => Sheet { text: text.to_owned(), ..Sheet::of_lesson(index) },
            None => Sheet { kept: None, ..Sheet::new(name, text) },
        };
        sheet.autosave.adopted = Some(file);
        sheet
    })
}

impl Sheet {
    pub fn new(name: &str, text: &str) -> Self {
        let file = format!("{DRAFTS}/{}-{}.rhai", unix_millis(), fresh_seed());
        let (name, text) = (name.to_owned(), text.replace("\r\n", "\n"));
        let (id, kept) = (Id::unique(&file), Some(text.clone()));
        Self { name, text, lesson: None, id, kept, autosave: Autosave::new(file) }
    }

    pub fn of_lesson(index: usize) -> Self {
        Self {
            lesson: Some(index),
            ..Self::new(&format!("lesson {}", index + 1), LESSONS[index].start)
        }
    }

    /// Under a name like the one that it came with, and that no other ghost has.
    pub fn received(name: &str, text: &str, storage: &Storage) -> Self {
        let (built_in, taken) = (Registry::default(), my_ghosts::names(storage));
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem).trim();
        let stem = if built_in.mind(stem).is_ok() { format!("my {stem}") } else { stem.to_owned() };
        let stem = String::from_iter(stem.chars().take(MAX_MIND_NAME_CHARS - " 999".len()));
        let stem = if built_in.check_name(&stem).is_ok() { stem.trim() } else { USUAL_NAME };
        let mut names = [stem.to_owned()].into_iter().chain((2..).map(|it| format!("{stem} {it}")));
        let is_free = |name: &String| taken.iter().all(|it| !it.eq_ignore_ascii_case(name));
        Self::new(&names.find(is_free).expect("the numbers never run out"), text)
    }

    pub fn compile(&self) -> Result<GhostScript, TextError> {
        GhostScript::new(&self.name, &self.text)
    }

    pub fn is_unsaved(&self) -> bool {
        self.kept.as_ref() != Some(&self.text)
    }

    /// Whether it was opened from this text, or last saved as it.
    pub fn comes_from(&self, text: &str) -> bool {
        self.kept.as_ref().is_some_and(|kept| *kept == text.replace("\r\n", "\n"))
    }

    /// Whether `draft` is this one's.
    pub fn owns(&self, draft: &Self) -> bool {
        let (theirs, own) = (&draft.autosave.adopted, &self.autosave);
        theirs.as_ref().is_some_and(|file| file.name == own.name || *theirs == own.adopted)
    }

    pub fn mark_changed(&mut self) {
        self.autosave.stale = true;
    }

    pub fn mark_saved(&mut self, name: String) {
        (self.name, self.kept) = (name, Some(self.text.clone()));
    }

    fn encode(&self) -> Vec<u8> {
        let name = self.lesson.map_or(self.name.clone(), |index| format!("{LESSON}{}", index + 1));
        format!("{HEADER}{name}\n{}", self.text).into_bytes()
    }

    pub fn store_draft(&mut self, storage: &Storage, notices: &mut Notices) {
        match self.is_unsaved() {
            true => self.autosave.write_now(&self.encode(), storage, notices),
            false => self.discard_draft(storage, notices),
        }
    }

    pub fn discard_draft(&mut self, storage: &Storage, notices: &mut Notices) {
        self.autosave.forget(storage, notices);
    }

    /// Keeps the draft up to date. Call it on every frame.
    pub fn autosave(&mut self, ctx: &Context, storage: &Storage, notices: &mut Notices) {
        if !self.is_unsaved() {
            self.discard_draft(storage, notices);
        } else if self.autosave.is_due(ctx, storage) {
            let bytes = self.encode();
            self.autosave.write_in_background(move || bytes.clone(), storage.clone());
        }
        self.autosave.poll(ctx, storage, notices);
    }
}
