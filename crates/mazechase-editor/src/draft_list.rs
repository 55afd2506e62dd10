//! The list of drafts, from which work is brought back or discarded.

use egui::{Align, Frame, Label, Layout, RichText, ScrollArea, Sense, Ui, Vec2};
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{chip, heading, note};

use crate::Editor;
use crate::buttons::answers;
use crate::dialogs::Dialog;
use crate::drafts::{self, StoredDraft};
use crate::saving::Intent;
use crate::work::Work;

const THUMBNAIL: f32 = 60.0;
const BUTTONS_WIDTH: f32 = 200.0;

pub struct DraftList {
    unsaved: Vec<StoredDraft>,
    discarded: Vec<StoredDraft>,
}

impl Editor {
    /// All drafts but that of the maze in hand.
    pub(super) fn draft_list(&self, services: &Services) -> DraftList {
        let storage = &services.data.storage;
        let mut unsaved = drafts::unsaved(storage);
        unsaved.retain(|draft| !self.work.owns(draft));
        DraftList { unsaved, discarded: drafts::discarded(storage) }
    }

    pub(super) fn offer_drafts(&mut self, services: &Services) {
        let list = self.draft_list(services);
        if !list.unsaved.is_empty() {
            self.dialog = Some(Dialog::Drafts(list));
        }
    }

    pub(super) fn drafts_dialog(
        &mut self,
        ui: &mut Ui,
        list: DraftList,
        services: &mut Services,
    ) -> Option<Dialog> {
        let (mut restored, mut question) = (None, None);
        let mut rows = |ui: &mut Ui, drafts: &[StoredDraft], verb, ask: fn(_) -> Dialog| {
            for draft in drafts {
                match row(ui, draft, verb, services) {
                    [true, _] => restored = Some(draft.clone()),
                    [_, true] => question = Some(ask(Box::new(draft.clone()))),
                    _ => {}
                }
            }
        };
        // The list scrolls by itself, so that the way out stays in sight.
        let rest = if theme::is_low(ui.ctx()) { 146.0 } else { 176.0 };
        let height = (ui.ctx().content_rect().height() - rest).max(64.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            if list.unsaved.is_empty() {
                note(ui, "Work that was neither saved nor discarded waits here.");
            }
            rows(ui, &list.unsaved, "Discard", Dialog::Discard);
            if !list.discarded.is_empty() {
                heading(ui, "Discarded lately");
            }
            rows(ui, &list.discarded, "Delete", Dialog::Erase);
        });
        let [closed] = answers(ui, [if list.unsaved.is_empty() { "Close" } else { "Not now" }]);
        if let Some(draft) = restored {
            let work = Work::of_draft(draft, services);
            self.attempt(Intent::Begin(Box::new(work)), services);
            return None;
        }
        question.or((!closed).then_some(Dialog::Drafts(list)))
    }

    pub(super) fn discard_dialog(
        &mut self,
        ui: &mut Ui,
        draft: Box<StoredDraft>,
        services: &mut Services,
    ) -> Option<Dialog> {
        summary(ui, &draft, services);
        match answers(ui, ["Keep it", "Discard it"]) {
            [false, false] => return Some(Dialog::Discard(draft)),
            [true, _] => {}
            _ => draft
                .file
                .discard(&services.data.storage)
                .unwrap_or_else(|it| services.notices.warn(it)),
        }
        Some(Dialog::Drafts(self.draft_list(services)))
    }

    pub(super) fn erase_dialog(
        &mut self,
        ui: &mut Ui,
        draft: Box<StoredDraft>,
        services: &mut Services,
    ) -> Option<Dialog> {
        summary(ui, &draft, services);
        note(ui, "It cannot be brought back.");
        match answers(ui, ["Keep it", "Delete it"]) {
            [false, false] => return Some(Dialog::Erase(draft)),
            [true, _] => {}
            _ => draft
                .file
                .remove(&services.data.storage)
                .unwrap_or_else(|it| services.notices.warn(it)),
        }
        Some(Dialog::Drafts(self.draft_list(services)))
    }
}

/// Says whether the user asked to bring the draft back, and whether to be rid of it.
fn row(ui: &mut Ui, draft: &StoredDraft, verb: &str, services: &mut Services) -> [bool; 2] {
    let choices = |ui: &mut Ui| ["Bring it back", verb].map(|it| chip(ui, it, false).clicked());
    let frame = Frame::NONE.fill(theme::BACKGROUND).corner_radius(10).inner_margin(8);
    let contents = |ui: &mut Ui| {
        let width = ui.available_width().max(0.0);
        ui.set_width(width);
        if width < 2.3 * BUTTONS_WIDTH {
            summary(ui, draft, services);
            return ui.horizontal(choices).inner;
        }
        let beside = |ui: &mut Ui| {
            ui.scope(|ui| {
                ui.set_width(width - BUTTONS_WIDTH);
                summary(ui, draft, services);
            });
            choices(ui)
        };
        let size = Vec2::new(width, THUMBNAIL);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), beside).inner
    };
    frame.show(ui, contents).inner
}

fn summary(ui: &mut Ui, draft: &StoredDraft, services: &mut Services) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(THUMBNAIL), Sense::hover());
        if ui.is_rect_visible(rect) {
            services.graphics.thumbnail(ui.painter(), rect, &draft.document);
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
