//! A link to share: in sight, copied if the system allows it, and with other ways out if not.

use eframe::egui::{Context, Label, RichText, Ui};
use mazechase_maze::link::DEFAULT_SITE;

use crate::platform::{self, Copying, IS_WEB, Pending, Saved};
use crate::screen::Screen;
use crate::shared::Shared;
use crate::theme;
use crate::widgets::{self, button};

/// Laying out a longer line would stall the window, and no messenger takes one.
const MAX_SHOWN_CHARS: usize = 50_000;

pub struct ShareLink {
    link: String,
    copying: Copying,
    /// Whether the link reached the clipboard, once that is known.
    copied: Option<bool>,
    saving: Pending<Saved>,
}

impl ShareLink {
    /// Copies at once, since a browser allows that only while a press is being handled.
    pub(crate) fn new(ctx: &Context, link: String) -> Self {
        Self { copying: Copying::start(ctx, &link), link, copied: None, saving: Pending::default() }
    }

    pub fn link(&self) -> &str {
        &self.link
    }

    fn result(&self) -> RichText {
        match self.copied {
            None => RichText::new("Copying…").color(theme::DIM),
            Some(true) => {
                RichText::new("Link copied. Paste it into a message.").color(theme::GREEN)
            }
            Some(false) => RichText::new("The link could not be copied.").color(theme::RED),
        }
    }

    fn show_contents(&mut self, ui: &mut Ui, shared: &mut Shared) {
        ui.vertical_centered(|ui| ui.add(Label::new(self.result().size(17.0)).wrap()));
        if self.link.len() <= MAX_SHOWN_CHARS {
            widgets::field(ui, "Link", &mut self.link.clone(), MAX_SHOWN_CHARS);
        } else {
            widgets::note(
                ui,
                "It is too long to show here, and for most messages. Send it as a file.",
            );
        }
        if !IS_WEB && ["", DEFAULT_SITE].contains(&shared.site().as_str()) {
            widgets::note(
                ui,
                "No site is set, so this link will not open in a browser. Your friend must paste it \
                 into their own copy of the game, on the title screen. Settings has Site for links.",
            );
        }
        let done = button(ui, "Done");
        widgets::focus_first(&done);
        if done.clicked() {
            shared.back();
        }
        if IS_WEB && self.copied == Some(false) {
            if button(ui, "Copy it by hand").clicked() {
                platform::show_selectable(&self.link);
            }
        } else if button(ui, "Copy again").clicked() {
            (self.copying, self.copied) = (Copying::start(ui.ctx(), &self.link), None);
        }
        if button(ui, "Save as a file").clicked() {
            self.saving = shared.platform.files.save(ui.ctx(), "link.txt", self.link.clone());
        }
    }
}

impl Screen for ShareLink {
    fn title(&self) -> String {
        "Share a link".to_owned()
    }

    fn leaves_music_alone(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if self.copied.is_none() {
            self.copied = self.copying.poll(ui.ctx());
            if self.copied.is_some() {
                platform::announce(self.result().text());
            }
        }
        if let Some(saved) = self.saving.poll() {
            shared.report_saved(saved);
        }
        widgets::page(ui, shared, &self.title(), |ui, shared| self.show_contents(ui, shared));
    }
}
