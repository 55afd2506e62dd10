//! Copying text, and finding out whether that worked.

use egui::{Context, Event, ViewportCommand};

const PATIENCE_SECONDS: f64 = 1.5;

/// The toolkit does not report a failed copy, so the clipboard is read back.
pub struct Copying {
    text: String,
    deadline: Option<f64>,
}

impl Copying {
    pub fn start(ctx: &Context, text: &str) -> Self {
        ctx.copy_text(text.to_owned());
        Self { text: text.to_owned(), deadline: None }
    }

    /// Whether the text is on the clipboard, once that is known. Call it before any text field.
    pub fn poll(&mut self, ctx: &Context) -> Option<bool> {
        let now = ctx.input(|input| input.time);
        let deadline = *self.deadline.get_or_insert_with(|| {
            ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            now + PATIENCE_SECONDS
        });
        ctx.request_repaint();
        let pasted = ctx.input_mut(|input| {
            input.events.extract_if(.., |event| matches!(event, Event::Paste(_))).next()
        });
        match pasted {
            Some(Event::Paste(text)) => Some(text == self.text),
            _ => (now > deadline).then_some(false),
        }
    }
}
