//! Puts the terminal in raw mode on its alternate screen, and puts it back.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};
use ratatui::crossterm::style::{Attribute, SetAttribute};
use ratatui::crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute};

/// Leaving twice would move the cursor back over a panic's message. The lock is held while leaving,
/// so that a thread that panics waits until another has finished that.
static ENTERED: Mutex<bool> = Mutex::new(false);

fn entered() -> MutexGuard<'static, bool> {
    ENTERED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Restores the terminal when it is dropped.
pub struct FullScreen(());

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let screen = Self(());
        set_up().map(|()| screen)
    }

    /// Does what Ctrl-Z usually does, and returns once the shell has resumed the process.
    pub fn stop_process(&self) -> io::Result<()> {
        restore();
        // The system ignores this where there is no shell to resume us.
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        set_up()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

fn set_up() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    *entered() = true;
    // Crossterm reads a bracketed paste only on Unix.
    if cfg!(unix) {
        execute!(io::stdout(), EnableBracketedPaste)?;
    }
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide, EnableFocusChange)
}

/// Failures are ignored, since the terminal may be gone.
pub fn restore() {
    let mut entered = entered();
    if std::mem::take(&mut *entered) {
        if cfg!(unix) {
            _ = execute!(io::stdout(), DisableBracketedPaste);
        }
        _ = execute!(
            io::stdout(),
            DisableFocusChange,
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show,
        );
        _ = terminal::disable_raw_mode();
    }
}
