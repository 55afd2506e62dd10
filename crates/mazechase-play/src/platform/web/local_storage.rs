//! Saved data in the browser's local storage, where each write is whole or not at all.

use std::io;

use wasm_bindgen::{JsCast, JsValue};

use super::host;
use crate::platform::storage::Store;

pub(super) struct LocalStorage;

impl Store for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        host::read_blob(name).map_err(refused)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        host::write_blob(name, bytes).map_err(refused)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        host::remove_blob(name).map_err(refused)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.ok_or(io::ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        host::list_blobs(&format!("{folder}/")).map_err(refused)
    }

    fn location(&self) -> String {
        "this browser's storage".to_owned()
    }
}

fn refused(error: JsValue) -> io::Error {
    io::Error::other(String::from(error.unchecked_ref::<js_sys::Error>().message()))
}
