//! Running tools and moving files, with errors that say which.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Runs a command line whose words have no spaces in them. Its messages go to the terminal.
pub fn run(line: &str) -> Result<String> {
    let mut words = line.split_whitespace();
    output_of(Command::new(words.next().unwrap_or_default()).args(words))
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Cargo's description of every package that a build for `target` may use.
pub fn packages(target: &str) -> Result<Vec<Value>> {
    let json = run(&format!("cargo metadata --format-version 1 --filter-platform {target}"))?;
    Ok(serde_json::from_value(serde_json::from_str::<Value>(&json)?["packages"].take())?)
}

pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<()> {
    let path = path.as_ref();
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| format!("cannot read {}", path.as_ref().display()))
}

/// The files in a folder and those below it, sorted, as paths from that folder.
pub fn files_under(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(&folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(&folder)?.to_owned());
        }
    }
    Ok(files)
}

pub fn copy_folder(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    let (from, to) = (from.as_ref(), to.as_ref());
    files_under(from)?.iter().try_for_each(|file| write(to.join(file), read(from.join(file))?))
}

pub fn remove_folder(folder: impl AsRef<Path>) -> Result<()> {
    if folder.as_ref().exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}
