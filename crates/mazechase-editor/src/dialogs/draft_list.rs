//! The list of drafts, from which work is brought back or discarded.

use egui::{Align, Frame, Label, Layout, RichText, ScrollArea, Sense, Ui, Vec2};
use mazechase_play::platform::Storage;
use mazechase_ui::graphics::Graphics;
use mazechase_ui::theme;
use mazechase_ui::widgets::{chip, heading, note};

use crate::buttons::answers;
use crate::command::{Command, Removal};
use crate::files::WorkingCopy;
use crate::files::drafts::{self, StoredDraft};

const THUMBNAIL: f32 = 60.0;
const BUTTONS_WIDTH: f32 = 200.0;

pub struct DraftsDialog {
    unsaved: Vec<StoredDraft>,
    discarded: Vec<StoredDraft>,
}

impl DraftsDialog {
    /// Lists all drafts but that of the open maze.
    pub fn new(work: &WorkingCopy, storage: &Storage) -> Self {
        let mut unsaved = drafts::unsaved(storage);
        unsaved.retain(|draft| !work.owns(draft));
        Self { unsaved, discarded: drafts::discarded(storage) }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn show(&self, ui: &mut Ui, graphics: &mut Graphics) -> Option<Command> {
        let mut command = None;
        let mut rows = |ui: &mut Ui, drafts: &[StoredDraft], verb, removal| {
            for draft in drafts {
                match row(ui, draft, verb, graphics) {
                    [true, _] => command = Some(Command::RestoreDraft(draft.clone().into())),
                    [_, true] => {
                        command = Some(Command::AskToRemoveDraft(draft.clone().into(), removal))
                    }
                    _ => {}
                }
            }
        };
        // The list scrolls by itself, so that the way out stays in sight.
        let rest = if theme::is_low(ui.ctx()) { 146.0 } else { 176.0 };
        let height = (ui.ctx().content_rect().height() - rest).max(64.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            if !self.has_unsaved() {
                note(ui, "Work that was neither saved nor discarded waits here.");
            }
            rows(ui, &self.unsaved, "Discard", Removal::Discard);
            if !self.discarded.is_empty() {
                heading(ui, "Discarded lately");
            }
            rows(ui, &self.discarded, "Delete", Removal::Delete);
        });
        let [closed] = answers(ui, [if self.has_unsaved() { "Not now" } else { "Close" }]);
        command.or(closed.then_some(Command::CloseDialog))
    }
}

pub fn confirm_removal(
    ui: &mut Ui,
    draft: &StoredDraft,
    removal: Removal,
    graphics: &mut Graphics,
) -> Option<Command> {
    summary(ui, draft, graphics);
    if removal == Removal::Delete {
        note(ui, "It cannot be brought back.");
    }
    let verb = if removal == Removal::Delete { "Delete it" } else { "Discard it" };
    match answers(ui, ["Keep it", verb]) {
        [true, _] => Some(Command::ShowDrafts),
        [_, remove] => remove.then(|| Command::RemoveDraft(draft.file.clone(), removal)),
    }
}

/// Says whether the user asked to bring the draft back, and whether to be rid of it.
fn row(ui: &mut Ui, draft: &StoredDraft, verb: &str, graphics: &mut Graphics) -> [bool; 2] {
    let choices = |ui: &mut Ui| ["Bring it back", verb].map(|it| chip(ui, it, false).clicked());
    let frame = Frame::NONE.fill(theme::BACKGROUND).corner_radius(10).inner_margin(8);
    let contents = |ui: &mut Ui| {
        let width = ui.available_width().max(0.0);
        ui.set_width(width);
        if width < 2.3 * BUTTONS_WIDTH {
            summary(ui, draft, graphics);
            return ui.horizontal(choices).inner;
        }
        let beside = |ui: &mut Ui| {
            ui.scope(|ui| {
                ui.set_width(width - BUTTONS_WIDTH);
                summary(ui, draft, graphics);
            });
            choices(ui)
        };
        let size = Vec2::new(width, THUMBNAIL);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), beside).inner
    };
    frame.show(ui, contents).inner
}

fn summary(ui: &mut Ui, draft: &StoredDraft, graphics: &mut Graphics) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(THUMBNAIL), Sense::hover());
        if ui.is_rect_visible(rect) {
            graphics.thumbnail(ui.painter(), rect, &draft.document);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let title = RichText::new(draft.document.title()).font(theme::display(15.0));
            ui.add(Label::new(title.color(theme::CYAN)).truncate());
            for fact in [draft.header.origin.to_string(), draft.age()] {
                ui.add(
                    Label::new(RichText::new(fact).font(theme::text(13.0)).color(theme::DIM))
                        .wrap(),
                );
            }
        });
    });
}
