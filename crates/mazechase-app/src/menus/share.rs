//! A link to share: copied if the system allows it, and with other ways out if not.

use egui::{Context, Label, RichText, Ui};
use mazechase_maze::link::{self, DEFAULT_SITE, Kind};
use mazechase_play::platform::IS_WEB;
use mazechase_ui::platform::{
    Copying, Pending, SaveResult, announce, link_site, report_saved, show_selectable,
};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::wallpaper::paint_wallpaper;
use mazechase_ui::widgets::{self, button};

const WIDTH: f32 = 480.0;
/// Laying out a longer line would stall the window, and no messenger takes one.
const MAX_SHOWN_CHARS: usize = 50_000;

pub struct ShareLink {
    link: String,
    copying: Copying,
    /// Whether the link reached the clipboard, once that is known.
    copied: Option<bool>,
    saving: Pending<SaveResult>,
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

    fn show_contents(&mut self, ui: &mut Ui, services: &mut Services) {
        ui.vertical_centered(|ui| ui.add(Label::new(self.result().size(17.0)).wrap()));
        if self.link.len() > MAX_SHOWN_CHARS {
            widgets::note(ui, "It is too long for most messages. Send it as a file.");
        } else if self.copied == Some(false) {
            widgets::field(ui, "Link", &mut self.link.clone(), MAX_SHOWN_CHARS);
        } else if link::kind(&self.link) == Some(Kind::Replay) {
            widgets::note(ui, "It holds the whole game and its player's name.");
        } else if link::kind(&self.link) == Some(Kind::Ghost) {
            widgets::note(ui, "It holds the whole script, for a friend to watch or change.");
        } else {
            widgets::note(ui, "It holds the whole maze, for a friend to play or edit.");
        }
        if let Some(why) = why_unreachable(&link_site(&services.data.settings)) {
            widgets::card(ui, |ui| {
                let advice = "Tell your friend to paste it on the title screen of their own copy of the game.";
                ui.vertical_centered(|ui| ui.add(Label::new(advice).wrap()));
                widgets::note(ui, &format!("{why} You can name a site in Settings."));
            });
        }
        ui.add_space(6.0);
        let done = button(ui, "Done");
        widgets::focus_first(&done);
        if done.clicked() {
            services.navigator.back();
        }
        ui.columns_const(|[left, right]| {
            if IS_WEB && self.copied == Some(false) {
                if button(left, "Copy it by hand").clicked() {
                    show_selectable(&self.link);
                }
            } else if button(left, "Copy again").clicked() {
                (self.copying, self.copied) = (Copying::start(left.ctx(), &self.link), None);
            }
            if button(right, "Save as a file").clicked() {
                self.saving = services.files.save(right.ctx(), "link.txt", self.link.clone());
            }
        });
    }
}

/// Why a link to this site will not open in a friend's browser, if that is known.
fn why_unreachable(site: &str) -> Option<String> {
    match site {
        _ if IS_WEB => None,
        "" => Some("No site is set, so they cannot click it.".to_owned()),
        DEFAULT_SITE => Some(format!("They cannot click it, as it leads to {site}.")),
        _ => None,
    }
}

impl Screen for ShareLink {
    fn title(&self) -> String {
        "Share a link".to_owned()
    }

    fn leaves_music_alone(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        if self.copied.is_none() {
            self.copied = self.copying.poll(ui.ctx());
            if self.copied.is_some() {
                announce(self.result().text());
            }
        }
        if let Some(saved) = self.saving.poll() {
            report_saved(saved, &mut services.notices);
        }
        paint_wallpaper(ui, &mut services.graphics);
        if widgets::wide_dialog(ui, &self.title(), WIDTH, |ui| self.show_contents(ui, services)) {
            services.navigator.back();
        }
    }
}
