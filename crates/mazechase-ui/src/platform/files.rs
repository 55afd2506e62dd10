//! The user's own files, which come in by picker or drop and go out by dialog or download.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use egui::Context;
use mazechase_play::notices::Notices;
use mazechase_play::platform::IS_WEB;
use mazechase_play::saved::archive::MAX_ARCHIVE_BYTES;

use super::native;

/// The most bytes in one pick or drop, all files together. Saved data must fit.
pub const MAX_PICKED_BYTES: usize = MAX_ARCHIVE_BYTES;
/// The most files in one pick or drop.
pub(super) const MAX_PICKED_FILES: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    /// In a browser, there is none.
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
}

impl File {
    /// Whether its name ends in one of these, in any letter case.
    pub fn has_extension(&self, extensions: &[&str]) -> bool {
        let found = Path::new(&self.name).extension().unwrap_or_default();
        extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension))
    }
}

/// A sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FileError(pub(super) String);

/// No files means that the user cancelled. A folder comes as the files directly in it.
pub type PickResult = Result<Vec<File>, FileError>;
/// Where the file went, or `None` if the user cancelled.
pub type SaveResult = Result<Option<String>, FileError>;

/// Says what became of a file that was offered to the user.
pub fn report_saved(saved: SaveResult, notices: &mut Notices) {
    match saved {
        // A page never learns whether the browser finished the download.
        Ok(Some(name)) if IS_WEB => notices.notify(format!("Downloading {name}")),
        Ok(Some(path)) => notices.notify(format!("Saved as {path}")),
        // A desktop with no file dialog answers like this too.
        Ok(None) => notices.notify("Nothing was saved."),
        Err(error) => notices.warn(error),
    }
}

/// An answer on its way. The window is repainted when it comes.
pub struct Pending<T>(Receiver<T>);

/// No answer ever comes.
impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self(mpsc::channel().1)
    }
}

impl<T> Pending<T> {
    /// The answer, once.
    pub fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    pub(super) fn ready(ctx: &Context, answer: T) -> Self {
        let (pending, answer_with) = Self::new(ctx);
        answer_with(answer);
        pending
    }

    pub(super) fn new(ctx: &Context) -> (Self, impl Fn(T) + use<T>) {
        let (ctx, (sender, receiver)) = (ctx.clone(), mpsc::channel());
        let answer_with = move |answer| {
            if sender.send(answer).is_ok() {
                ctx.request_repaint();
            }
        };
        (Self(receiver), answer_with)
    }
}

pub struct Files {
    /// Whether a file that is dropped on the window arrives.
    pub(super) takes_drops: bool,
    /// In tests, this stands in for the dialogs.
    fake: Option<FakeDialogs>,
}

#[derive(Default)]
struct FakeDialogs {
    pick: Vec<File>,
    saved: Vec<File>,
}

impl Files {
    pub(super) fn native() -> Self {
        Self { takes_drops: true, fake: None }
    }

    pub(super) fn fake() -> Self {
        Self { takes_drops: true, fake: Some(FakeDialogs::default()) }
    }

    /// Whether to mention dropping files, which neither a phone nor Wayland can do.
    pub fn invites_drops(&self, ctx: &Context) -> bool {
        self.takes_drops && !ctx.input(|input| input.has_touch_screen())
    }

    /// Asks for one file. `kind` describes the `extensions`, which have no dot.
    pub fn pick(&mut self, ctx: &Context, kind: &str, extensions: &[&str]) -> Pending<PickResult> {
        self.fake_pick(ctx).unwrap_or_else(|| native::pick(ctx, kind, extensions))
    }

    pub fn pick_folder(&mut self, ctx: &Context) -> Pending<PickResult> {
        self.fake_pick(ctx).unwrap_or_else(|| native::pick_folder(ctx))
    }

    /// Offers `bytes` to the user, suggesting `name`.
    pub fn save(
        &mut self,
        ctx: &Context,
        name: &str,
        bytes: impl Into<Vec<u8>>,
    ) -> Pending<SaveResult> {
        // The name may come from someone else's maze, and must not choose the folder.
        let name = name.replace(['/', '\\', ':', '\0'], "-");
        match &mut self.fake {
            None => native::save(ctx, &name, bytes.into()),
            Some(fake) => {
                fake.saved.push(File { name: name.clone(), path: None, bytes: bytes.into() });
                Pending::ready(ctx, Ok(Some(name)))
            }
        }
    }

    /// What was dropped on the window since the last frame.
    pub fn dropped(&mut self, ctx: &Context) -> Option<PickResult> {
        native::dropped(ctx)
    }

    /// Answers the next pick on a headless platform.
    pub fn stage_pick(&mut self, files: Vec<File>) {
        self.fake.get_or_insert_default().pick = files;
    }

    /// What was saved on a headless platform.
    pub fn take_saved(&mut self) -> Vec<File> {
        self.fake.as_mut().map(|fake| std::mem::take(&mut fake.saved)).unwrap_or_default()
    }

    fn fake_pick(&mut self, ctx: &Context) -> Option<Pending<PickResult>> {
        Some(Pending::ready(ctx, Ok(std::mem::take(&mut self.fake.as_mut()?.pick))))
    }
}
