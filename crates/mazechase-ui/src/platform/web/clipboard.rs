//! Copying text, and finding out whether the browser allowed it.

use egui::Context;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::host;
use crate::platform::Pending;

pub struct Copying(Pending<bool>);

impl Copying {
    pub fn start(ctx: &Context, text: &str) -> Self {
        let ((pending, answer_with), copy) = (Pending::new(ctx), host::copy_text(text));
        spawn_local(async move { answer_with(JsFuture::from(copy).await.is_ok()) });
        Self(pending)
    }

    /// Whether the text is on the clipboard, once that is known.
    pub fn poll(&mut self, _: &Context) -> Option<bool> {
        self.0.poll()
    }
}
