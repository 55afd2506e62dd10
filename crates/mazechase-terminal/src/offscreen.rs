//! The app with no terminal, for timing its frames and counting their bytes.

use std::cell::Cell;
use std::io::{self, Write};
use std::rc::Rc;
use std::time::Duration;

use mazechase_audio::Sound;
use mazechase_play::platform::Storage;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

use crate::tty::FRAME;
use crate::{App, ColourDepth, Display, Launch};

pub struct Offscreen {
    app: App,
    display: Display<CrosstermBackend<ByteCounter>>,
    sent: ByteCounter,
    size: Size,
    now: Duration,
}

impl Offscreen {
    /// It saves only in memory, and makes no sound.
    pub fn new(launch: Launch, depth: ColourDepth, columns: u16, rows: u16) -> Self {
        let app = App::new(launch, Storage::in_memory(), Sound::new(drop), depth);
        let sent = ByteCounter::default();
        let display = Display::new(CrosstermBackend::new(sent.clone()));
        Self { app, display, sent, size: Size::new(columns, rows), now: Duration::ZERO }
    }

    /// Runs a frame, and returns how many bytes a terminal would be sent.
    pub fn frame(&mut self) -> io::Result<usize> {
        self.now += FRAME;
        self.app.update(self.now);
        self.display.draw(&mut self.app, self.size)?;
        Ok(self.sent.0.take())
    }
}

#[derive(Clone, Default)]
struct ByteCounter(Rc<Cell<usize>>);

impl Write for ByteCounter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(|count| count + bytes.len());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
