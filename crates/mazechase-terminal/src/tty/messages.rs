//! Keys, signals and panics, gathered in one channel for the frame loop.

use std::sync::mpsc::Sender;
use std::{io, panic, thread};

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use super::modes;

pub enum Message {
    Key(KeyCode),
    Paste(String),
    FocusLost,
    /// The size or the contents of the screen are no longer known.
    Redraw,
    /// Ctrl-Z.
    Stop,
    /// With the signal that asked for it, if one did.
    Quit(Option<i32>),
}

/// Reading has its own thread, because crossterm never returns from a terminal that has gone.
pub fn watch_input(sender: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let message = match event {
                Event::Key(key) if !key.is_release() => of_key(key),
                Event::Paste(text) => Some(Message::Paste(text)),
                Event::Resize(..) => Some(Message::Redraw),
                Event::FocusLost => Some(Message::FocusLost),
                _ => None,
            };
            if message.is_some_and(|message| sender.send(message).is_err()) {
                return;
            }
        }
        _ = sender.send(Message::Quit(None));
    });
}

fn of_key(key: KeyEvent) -> Option<Message> {
    match (key.modifiers == KeyModifiers::CONTROL, key.code) {
        (true, KeyCode::Char('c')) => Some(Message::Quit(None)),
        (true, KeyCode::Char('z')) => Some(Message::Stop),
        (true, KeyCode::Char('l')) => Some(Message::Redraw),
        // Some terminals send these for Backspace and Enter.
        (true, KeyCode::Char('h')) => Some(Message::Key(KeyCode::Backspace)),
        (true, KeyCode::Char('j')) => Some(Message::Key(KeyCode::Enter)),
        (true, KeyCode::Char(_)) => None,
        (_, code) => Some(Message::Key(code)),
    }
}

/// Restores the terminal before a panic's message is printed. A panic on any thread ends the game.
pub fn watch_panics(sender: Sender<Message>) {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        _ = sender.send(Message::Quit(None));
        modes::restore();
        print(info);
    }));
}

#[cfg(unix)]
pub fn watch_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    /// How long the frame loop gets to save and end. It may be stuck on a terminal that is not reading.
    const GRACE: std::time::Duration = std::time::Duration::from_secs(10);

    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        for signal in &mut signals {
            if signal == SIGCONT {
                _ = sender.send(Message::Redraw);
            } else {
                _ = sender.send(Message::Quit(Some(signal)));
                thread::sleep(GRACE);
                die_of(signal);
            }
        }
    });
    Ok(())
}

/// Ends the process as the signal would have, so that its parent sees the usual status.
#[cfg(unix)]
pub fn die_of(signal: i32) {
    _ = signal_hook::low_level::emulate_default_handler(signal);
}

#[cfg(not(unix))]
pub fn watch_signals(_sender: Sender<Message>) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn die_of(_signal: i32) {}
