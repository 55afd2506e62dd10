//! Reads the lab's explanation to a screen reader: once it has settled, and only what is new in it.

use egui::accesskit::Live;
use egui::{Rect, Role, Sense, Ui, WidgetInfo};
use mazechase_ui::platform::announce;

/// Longer than the gap between two steps of a drag or of a held key.
const SETTLE_SECONDS: f64 = 0.4;

#[derive(Default)]
pub(super) struct Narrator {
    /// The lines as they now stand, and since when.
    lines: Vec<String>,
    since: f64,
    heard: Vec<String>,
    last_said: String,
}

impl Narrator {
    /// The first line names the subject. When that changes, all the lines are new.
    pub fn follow(&mut self, ui: &Ui, place: Rect, lines: Vec<String>) {
        let now = ui.input(|input| input.time);
        if lines != self.lines {
            (self.lines, self.since) = (lines, now);
        }
        let wait = self.since + SETTLE_SECONDS - now;
        if wait > 0.0 {
            ui.ctx().request_repaint_after_secs(wait as f32);
        } else if self.lines != self.heard {
            self.say_news();
        }
        // A desktop's screen reader speaks when a live region changes.
        let region = ui.interact(place, ui.scope_id().with("narration"), Sense::hover());
        region.widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.last_said));
        ui.ctx().accesskit_node_builder(region.id, |node| node.set_live(Live::Polite));
    }

    fn say_news(&mut self) {
        let same_subject = self.heard.first() == self.lines.first();
        let news = self.lines.iter().filter(|line| !(same_subject && self.heard.contains(line)));
        let news = news.map(String::as_str).collect::<Vec<_>>().join(" ");
        if !news.is_empty() {
            announce(&news);
            self.last_said = news;
        }
        self.heard.clone_from(&self.lines);
    }
}
