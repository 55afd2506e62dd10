//! The real executable on a pseudo-terminal, with no display.
#![cfg(target_os = "linux")]

use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Output};
use std::time::{Duration, Instant};

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{LocalFlags, tcgetattr};
use nix::unistd::Pid;
use pty_process::blocking::Pty;
use tempfile::TempDir;

const EXECUTABLE: &str = env!("CARGO_BIN_EXE_mazechase");
/// After this long, a test fails and does not hang.
const PATIENCE: Duration = Duration::from_secs(180);
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";

struct Terminal {
    pty: Pty,
    child: Child,
    emulator: vt100::Parser,
    opened: Instant,
}

/// A folder of saved data in which games run at double speed.
fn home() -> TempDir {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("settings.toml"), "speed = 200\n[format]\nversion = 1\n")
        .unwrap();
    home
}

/// Runs a command with no terminal.
fn piped(home: &Path, line: &str) -> Output {
    let mut command = Command::new(EXECUTABLE);
    command.args(line.split_whitespace()).current_dir(home).env_clear();
    command.env("MAZECHASE_HOME", home).output().unwrap()
}

#[track_caller]
fn saved_score(home: &Path) -> u64 {
    let output = piped(home, "replay replays/last.replay --json");
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["score"].as_u64().unwrap()
}

impl Terminal {
    fn open(home: &Path, line: &str, variables: &[(&str, &str)]) -> Self {
        Self::running(EXECUTABLE.as_ref(), home, line, variables)
    }

    fn running(program: &Path, home: &Path, line: &str, variables: &[(&str, &str)]) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let command = pty_process::blocking::Command::new(program);
        let command = command.args(line.split_whitespace()).current_dir(home).env_clear();
        let command = command.env("MAZECHASE_HOME", home).envs(variables.iter().copied());
        Self {
            child: command.spawn(pts).unwrap(),
            pty,
            emulator: vt100::Parser::new(24, 80, 0),
            opened: Instant::now(),
        }
    }

    /// A game in which some dots have been eaten.
    fn playing(home: &Path) -> Self {
        let mut terminal = Self::open(home, "play --terminal --ghosts none", &[]);
        terminal.wait_until(|screen| {
            screen.lines().next().is_some_and(|top| top.trim_end().ends_with(" 70"))
        });
        terminal
    }

    fn send(&mut self, keys: &str) -> &mut Self {
        self.pty.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Returns `false` once the program has closed the terminal.
    #[track_caller]
    fn read(&mut self) -> bool {
        let ready = poll(
            &mut [PollFd::new(self.pty.as_fd(), PollFlags::POLLIN)],
            PollTimeout::try_from(PATIENCE).unwrap(),
        );
        let is_stuck = ready != Ok(1) || self.opened.elapsed() > PATIENCE;
        assert!(!is_stuck, "stuck at:\n{}", self.emulator.screen().contents());
        let mut bytes = [0; 4096];
        let count = self.pty.read(&mut bytes).unwrap_or(0);
        self.emulator.process(&bytes[..count]);
        count > 0
    }

    #[track_caller]
    fn wait_until(&mut self, test: impl Fn(&str) -> bool) -> &mut Self {
        while !test(&self.emulator.screen().contents()) {
            assert!(self.read(), "ended at:\n{}", self.emulator.screen().contents());
        }
        self
    }

    #[track_caller]
    fn wait_for(&mut self, words: &str) -> &mut Self {
        self.wait_until(|screen| screen.contains(words))
    }

    fn is_raw(&self) -> bool {
        !tcgetattr(&self.pty).unwrap().local_flags.contains(LocalFlags::ICANON | LocalFlags::ECHO)
    }

    /// Waits for the end, and checks that the terminal is as it was.
    #[track_caller]
    fn ends_restored(&mut self) -> ExitStatus {
        while self.read() {}
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !self.is_raw());
        assert!(!screen.bracketed_paste());
        assert_eq!(screen.contents(), "");
        self.child.wait().unwrap()
    }
}

#[test]
fn with_no_display_a_game_is_played_from_title_to_game_over_and_saved() {
    let home = home();
    let mut terminal = Terminal::open(home.path(), "", &[]);
    assert!(terminal.wait_for("● Rush").is_raw());
    assert!(terminal.emulator.screen().bracketed_paste());
    terminal.send(&DOWN.repeat(3)).wait_for("● Arcade").send("\r").wait_for("● Classic");
    terminal.send("\r").wait_for("R E A D Y").send("d").wait_for("Enter your name");
    terminal.wait_for("● Play again").send(UP).wait_for("● Enter your name");
    terminal.send("A\x1b[200~da\rq\x1b[201~").wait_for("Ada_").send("\r").wait_for("● Play again");
    terminal.send(DOWN).send("q").wait_for("● Arcade").send("q");
    assert!(terminal.ends_restored().success());

    let scores = std::fs::read_to_string(home.path().join("scores.toml")).unwrap();
    let score = saved_score(home.path());
    assert!(scores.contains("name = \"Ada\"") && scores.contains(&format!("score = {score}\n")));

    let mut viewer = Terminal::open(home.path(), "replay replays/last.replay", &[]);
    viewer.wait_for("take over").send("\x03");
    assert!(viewer.ends_restored().success());
}

#[test]
fn ctrl_c_saves_the_game_and_restores_the_terminal() {
    let home = home();
    assert!(Terminal::playing(home.path()).send("\x03").ends_restored().success());
    assert_eq!(saved_score(home.path()), 70);
}

#[test]
fn a_signal_saves_the_game_and_restores_the_terminal() {
    for signal in [Signal::SIGTERM, Signal::SIGHUP, Signal::SIGINT] {
        let home = home();
        let mut terminal = Terminal::playing(home.path());
        kill(Pid::from_raw(terminal.child.id() as i32), signal).unwrap();
        assert_eq!(terminal.ends_restored().signal(), Some(signal as i32));
        assert_eq!(saved_score(home.path()), 70);
    }
}

#[test]
fn it_saves_and_ends_when_the_terminal_goes_away() {
    let home = home();
    let Terminal { pty, mut child, .. } = Terminal::playing(home.path());
    drop(pty);
    assert_ne!(child.wait().unwrap().code(), Some(101), "it panicked");
    assert_eq!(saved_score(home.path()), 70);
}

#[test]
fn ctrl_z_pauses_and_a_resize_is_followed() {
    let home = home();
    let mut terminal = Terminal::playing(home.path());
    // With no shell to resume it, the process is not stopped.
    assert!(terminal.send("\x1a").wait_for("Paused").is_raw());
    terminal.pty.resize(pty_process::Size::new(10, 30)).unwrap();
    assert!(terminal.wait_for("Too small").send("\x03").ends_restored().success());
}

/// The test runs itself on a pseudo-terminal, where it plays and panics.
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    if std::env::var_os("PANIC_IN_PLAY").is_some() {
        std::thread::spawn(|| {
            while !Path::new("now").exists() {
                std::thread::sleep(Duration::from_millis(10));
            }
            panic!("on purpose");
        });
        return mazechase_terminal::run(Default::default()).unwrap();
    }
    let (home, tests) = (home(), std::env::current_exe().unwrap());
    let line = "a_panic_restores --nocapture";
    let mut terminal = Terminal::running(&tests, home.path(), line, &[("PANIC_IN_PLAY", "1")]);
    terminal.wait_for("● Rush");
    std::fs::write(home.path().join("now"), "").unwrap();
    terminal.wait_for("on purpose");
    assert!(!terminal.emulator.screen().alternate_screen() && !terminal.is_raw());
    while terminal.read() {}
    terminal.child.wait().unwrap();
}

#[test]
fn no_color_is_obeyed() {
    let home = home();
    for (value, is_plain) in [("1", true), ("", false)] {
        let mut terminal = Terminal::open(home.path(), "--terminal", &[("NO_COLOR", value)]);
        let corner = terminal.wait_for("Quit").emulator.screen().cell(0, 0).unwrap().bgcolor();
        assert_eq!(corner == vt100::Color::Default, is_plain);
        terminal.send("q").ends_restored();
    }
}

#[test]
fn a_plain_locale_gets_advice_and_a_dumb_terminal_is_refused() {
    let home = home();
    let mut plain = Terminal::open(home.path(), "", &[("LC_ALL", "C"), ("LANG", "C.UTF-8")]);
    assert!(plain.wait_for("Garbled?").send("q").ends_restored().success());
    for (line, message) in [("", "there is no display"), ("--terminal", "TERM is `dumb`")] {
        let mut dumb = Terminal::open(home.path(), line, &[("TERM", "dumb")]);
        assert_eq!(dumb.wait_for(message).child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn with_no_terminal_it_says_why_it_cannot_play() {
    let no_window = "error: cannot open a window: there is no display\n`mazechase sim` plays games without one.\n";
    let no_terminal =
        "error: cannot play in the terminal: standard input and output must both be a terminal\n";
    let home = home();
    for (line, message) in
        [("", no_window), ("--terminal", no_terminal), ("play --terminal", no_terminal)]
    {
        let Output { status, stdout, stderr } = piped(home.path(), line);
        assert_eq!((status.code(), stdout.len()), (Some(1), 0));
        assert_eq!(String::from_utf8_lossy(&stderr), message);
    }
}
