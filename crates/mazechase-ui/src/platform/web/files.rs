//! The user's files in a browser: the picker, drops and downloads.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use egui::Context;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::host;
use crate::platform::files::MAX_PICKED_FILES;
use crate::platform::{File, FileError, MAX_PICKED_BYTES, Pending, PickResult, SaveResult};

thread_local! {
    static DROPS: OnceCell<Pending<PickResult>> = const { OnceCell::new() };
}

pub(in crate::platform) fn pick(
    ctx: &Context,
    _kind: &str,
    extensions: &[&str],
) -> Pending<PickResult> {
    ask(ctx, Some(format!(".{}", extensions.join(",."))))
}

pub(in crate::platform) fn pick_folder(ctx: &Context) -> Pending<PickResult> {
    ask(ctx, None)
}

pub(in crate::platform) fn save(ctx: &Context, name: &str, bytes: Vec<u8>) -> Pending<SaveResult> {
    host::download(name, &bytes);
    Pending::ready(ctx, Ok(Some(name.to_owned())))
}

/// The page takes drops itself, because egui cannot look inside a dropped folder.
pub(super) fn watch_drops(ctx: &Context) {
    let (drops, answer_with) = Pending::new(ctx);
    DROPS.with(|cell| _ = cell.set(drops));
    spawn_local(async move {
        loop {
            answer_with(picked(host::next_drop(MAX_PICKED_FILES, MAX_PICKED_BYTES).await));
        }
    });
}

pub(in crate::platform) fn dropped(_: &Context) -> Option<PickResult> {
    DROPS.with(|drops| drops.get()?.poll())
}

/// A page may not open paths.
pub fn read_path(_: &Path) -> PickResult {
    Err(no_paths())
}

/// A page may not open paths.
pub fn write_path(_: &Path, _bytes: &[u8]) -> Result<(), FileError> {
    Err(no_paths())
}

pub fn typed_path(typed: &str) -> PathBuf {
    typed.into()
}

fn no_paths() -> FileError {
    FileError("A web page cannot open a path. Drop the file on the page instead.".to_owned())
}

fn ask(ctx: &Context, accept: Option<String>) -> Pending<PickResult> {
    let (pending, answer_with) = Pending::new(ctx);
    spawn_local(async move {
        answer_with(picked(host::pick_files(accept, MAX_PICKED_FILES, MAX_PICKED_BYTES).await));
    });
    pending
}

fn picked(pairs: Result<Array, JsValue>) -> PickResult {
    let file = |pair: JsValue| {
        let pair = Array::from(&pair);
        let name = pair.get(0).as_string().unwrap_or_default();
        File { name, path: None, bytes: Uint8Array::new(&pair.get(1)).to_vec() }
    };
    Ok(pairs.map_err(|error| FileError(host::message(&error)))?.iter().map(file).collect())
}
