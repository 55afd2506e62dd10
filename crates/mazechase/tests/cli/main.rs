//! The command-line contract, checked on the real executable.

mod arcade;
mod draw;
mod failures;
mod maze;
mod online;
mod rate;
mod replay;
mod scripts;
mod sequel;
mod sim;

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to run commands in, with no display.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `line` is the arguments, between spaces.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazechase"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.env("MAZECHASE_HOME", self.path("home"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// What a command prints, which must succeed with no message.
    fn text(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.run(line);
        assert!(
            status.success() && stderr.is_empty(),
            "{line}: {}",
            String::from_utf8_lossy(&stderr)
        );
        String::from_utf8(stdout).unwrap()
    }

    fn json(&self, line: &str) -> Vec<Value> {
        json_lines(self.text(line).as_bytes())
    }

    /// Checks that a command prints no result, and exits with this status and message.
    #[track_caller]
    fn fails(&self, line: &str, status: i32, message: &str) {
        let output = self.run(line);
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{line}: {said}");
        assert!(said.contains(message) && output.stdout.is_empty(), "{line}: {said}");
    }
}

#[test]
fn the_manual_has_every_commands_options_and_names_no_other_page() {
    let page = Sandbox::new().text("manual");
    for words in ["\n.SH \"MAZECHASE MAZE NEW\"", r"\-\-count", r"\-\-inputs", r"\-\-force"] {
        assert!(page.contains(words), "{words}");
    }
    assert!(!page.contains("(1)"));
}

fn json_lines(bytes: &[u8]) -> Vec<Value> {
    str::from_utf8(bytes).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
