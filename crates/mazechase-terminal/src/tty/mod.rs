//! The frame loop on the real terminal.

mod messages;
mod modes;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use mazechase_play::platform::{open_sound, open_storage};
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::terminal;
use ratatui::layout::Size;

use self::messages::Message;
use self::modes::FullScreen;
use crate::{App, ColourDepth, Display, Launch};

pub const FRAME: Duration = Duration::from_micros(16_500);
/// How often a still screen checks that its terminal is there, and ends its notices.
const IDLE_FRAME: Duration = Duration::from_millis(250);
/// Enough for a whole frame, which then goes in one write and does not tear.
const WRITE_BUFFER_BYTES: usize = 1 << 18;

#[derive(Debug, thiserror::Error)]
pub enum TerminalError {
    #[error("cannot play in the terminal: standard input and output must both be a terminal")]
    NotATerminal,
    #[error("cannot play in the terminal: TERM is `dumb`, so it cannot move its cursor")]
    Dumb,
    #[error("cannot use the terminal: {0}")]
    Io(io::Error),
}

pub fn is_available() -> bool {
    is_connected() && !is_dumb()
}

fn is_connected() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// The locale that decides the encoding, if one is set.
fn locale() -> Option<String> {
    let values = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(std::env::var);
    values.filter(|_| cfg!(unix)).find(|value| !value.is_empty())
}

/// Takes over the terminal until the user quits. After a signal to end, it does not return.
pub fn run(launch: Launch) -> Result<(), TerminalError> {
    if !is_connected() {
        return Err(TerminalError::NotATerminal);
    }
    if is_dumb() {
        return Err(TerminalError::Dumb);
    }
    let mut app = App::new(launch, open_storage(), open_sound(), ColourDepth::from_env());
    if let Some(locale) = locale() {
        app.set_locale(&locale);
    }
    let ended = take_over(&mut app);
    app.suspend();
    for warning in app.unseen_warnings() {
        _ = writeln!(io::stderr(), "{warning}");
    }
    match ended {
        Ok(signal) => signal.into_iter().for_each(messages::die_of),
        Err(error) if is_connected() => return Err(TerminalError::Io(error)),
        // The terminal has gone, and there is nobody to tell.
        Err(_) => {}
    }
    Ok(())
}

/// Returns the signal that ended it, if one did.
fn take_over(app: &mut App) -> io::Result<Option<i32>> {
    let (sender, inbox) = std::sync::mpsc::channel();
    // Signals are caught first, so that none can leave the terminal half set up.
    messages::watch_signals(sender.clone())?;
    messages::watch_panics(sender.clone());
    let screen = FullScreen::enter()?;
    messages::watch_input(sender);
    frame_loop(app, &screen, &inbox)
}

fn frame_loop(
    app: &mut App,
    screen: &FullScreen,
    inbox: &Receiver<Message>,
) -> io::Result<Option<i32>> {
    let writer = BufWriter::with_capacity(WRITE_BUFFER_BYTES, io::stdout());
    let mut display = Display::new(CrosstermBackend::new(writer));
    let (start, mut size) = (Instant::now(), size());
    while !app.has_quit() && is_connected() {
        let began = Instant::now();
        app.update(began - start);
        display.draw(app, size)?;
        let frame = if app.is_moving() { FRAME } else { IDLE_FRAME };
        let first = inbox.recv_timeout(frame.saturating_sub(began.elapsed())).ok();
        for message in first.into_iter().chain(inbox.try_iter()) {
            match message {
                Message::Key(key) => app.key(key, start.elapsed()),
                Message::Paste(text) => app.paste(&text),
                Message::FocusLost => app.suspend(),
                Message::Quit(signal) => return Ok(signal),
                Message::Stop => {
                    app.suspend();
                    screen.stop_process()?;
                    display.invalidate();
                }
                Message::Redraw => {
                    size = self::size();
                    display.invalidate();
                }
            }
        }
    }
    Ok(None)
}

/// A serial line or a bare container may report no size.
fn size() -> Size {
    let reported = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    reported.unwrap_or((80, 24)).into()
}
