//! Where things go: results to standard output, messages to standard error, and files whole or not
//! at all.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fmt, fs};

use anyhow::Result;
use comfy_table::{CellAlignment, Row, Table, presets};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mazechase_io::files;
use mazechase_io::saving::{Output, naming};
use serde::Serialize;

const BUFFER_BYTES: usize = 1 << 16;

/// Buffered standard output. Flush it, so that a full disk is noticed.
pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock())
}

/// Writes a whole result, and a line end, to standard output.
pub fn print(result: impl fmt::Display) -> io::Result<()> {
    writeln!(io::stdout(), "{result}")
}

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Writes a message to standard error.
pub fn note(message: impl fmt::Display) {
    let lines: Vec<_> = message.to_string().lines().map(plain).collect();
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

/// Someone's text, with nothing in it that a terminal would act on.
pub fn plain(text: &str) -> String {
    let escaped = |c: char| if c.is_control() { c.escape_debug().collect() } else { c.to_string() };
    text.chars().map(escaped).collect()
}

/// A table with no lines. So many columns of names come first, and the rest are figures.
pub fn table(heading: impl Into<Row>, names: usize) -> Table {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(heading);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((if index == 0 { 0 } else { 3 }, 0));
        if index >= names {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table
}

/// A bar on standard error, which shows only on a terminal and leaves nothing behind.
pub fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left")
        .expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A long run of JSON lines on standard output. They go out in bulk, but never late, and never a
/// part of a line.
pub struct Lines {
    pending: Vec<u8>,
    count: u64,
    last_sent: Instant,
    progress: ProgressBar,
}

impl Lines {
    const LONGEST_WAIT: Duration = Duration::from_millis(100);

    pub fn new(total: u64) -> Self {
        // On a terminal, the lines themselves show the progress.
        let progress =
            if io::stdout().is_terminal() { ProgressBar::hidden() } else { progress(total) };
        Self { pending: Vec::new(), count: 0, last_sent: Instant::now(), progress }
    }

    pub fn push(&mut self, value: &impl Serialize) -> io::Result<()> {
        json_line(&mut self.pending, value)?;
        self.count += 1;
        if self.pending.len() >= BUFFER_BYTES || self.last_sent.elapsed() >= Self::LONGEST_WAIT {
            self.send()?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.send()
    }

    fn send(&mut self) -> io::Result<()> {
        io::stdout().write_all(&self.pending)?;
        self.pending.clear();
        self.last_sent = Instant::now();
        self.progress.set_position(self.count);
        Ok(())
    }
}

pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    OutputFile::create(path)?.save(contents.as_ref())
}

/// As [`save`], for a file that the user may have edited. If it differs, a copy of it is kept.
pub fn save_with_backup(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let (file, contents) = (OutputFile::create(path)?, contents.as_ref());
    let replaces = matches!(file.output.get_ref(), Output::File { .. })
        && path.metadata().is_ok_and(|old| old.len() > 0);
    if replaces && !holds(path, contents) {
        let backup = backup_path(path);
        fs::copy(path, &backup).map_err(|error| naming(&backup, error))?;
        note(format_args!("note: the old {} is kept as {}", path.display(), backup.display()));
    }
    file.save(contents)
}

/// An earlier backup is never replaced, since it may be the one with the user's edits.
fn backup_path(path: &Path) -> PathBuf {
    let numbered = (2_u64..).map(|number| format!("{number}.bak"));
    let extensions = ["bak".to_owned()].into_iter().chain(numbered);
    let mut paths = extensions.map(|extension| path.with_added_extension(extension));
    paths.find(|path| path.symlink_metadata().is_err()).expect("the numbers never run out")
}

/// Whether a file has exactly these contents.
pub fn holds(path: &Path, contents: &[u8]) -> bool {
    files::read_bytes(path, contents.len()).is_ok_and(|there| there == contents)
}

/// A buffered [`Output`] whose errors say which file it is.
pub struct OutputFile {
    path: PathBuf,
    output: BufWriter<Output>,
}

impl OutputFile {
    pub fn create(path: &Path) -> Result<Self> {
        let output = match path.to_str() {
            // Opened afresh, these would write over what else is sent to the same file.
            Some("-" | "/dev/stdout") => Output::Stream(Box::new(io::stdout())),
            Some("/dev/stderr") => Output::Stream(Box::new(io::stderr())),
            _ => Output::open(path).map_err(|error| naming(path, error))?,
        };
        Ok(Self { path: path.to_owned(), output: BufWriter::with_capacity(BUFFER_BYTES, output) })
    }

    pub fn save(mut self, contents: &[u8]) -> Result<()> {
        self.write_all(contents)?;
        self.commit()
    }

    pub fn commit(mut self) -> Result<()> {
        self.flush()?;
        Ok(self.output.into_parts().0.commit().map_err(|error| naming(&self.path, error))?)
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write(bytes).map_err(|error| naming(&self.path, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush().map_err(|error| naming(&self.path, error))
    }
}
