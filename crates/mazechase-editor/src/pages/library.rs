//! My mazes: what the user has saved, and their own campaign made of it.

use egui::{Align, Align2, Layout, Role, Ui, vec2};
use mazechase_maze::{Document, Reading, Sequence};
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::{Saved, my_mazes};
use mazechase_ui::graphics::Graphics;
use mazechase_ui::theme;
use mazechase_ui::wallpaper::paint_wallpaper;
use mazechase_ui::widgets::{
    self, Icon, button, chip, control, fitted_text, heading, icon_button, note,
};

use crate::buttons::{answers, picture_chip};
use crate::command::Command;
use crate::icons;
use crate::tools::Pen;

const WIDTH: f32 = 760.0;
const CARD_WIDTH: f32 = 200.0;

pub struct Library {
    mazes: Vec<(String, Reading)>,
    campaign: Saved<Sequence>,
    /// The maze that the user is being asked about deleting.
    deleting: Option<String>,
}

impl Library {
    pub fn new(storage: &Storage, notices: &mut Notices) -> Self {
        let campaign = Saved::load(storage, notices);
        Self { mazes: my_mazes::all(storage).collect(), campaign, deleting: None }
    }

    pub fn contains(&self, name: &str) -> bool {
        self.mazes.iter().any(|(known, _)| known == name)
    }

    fn playable(&self, name: &str) -> Option<&Document> {
        let (_, reading) = self.mazes.iter().find(|(known, _)| known == name)?;
        reading.document.as_ref().filter(|_| reading.is_playable())
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        graphics: &mut Graphics,
        storage: &Storage,
        notices: &mut Notices,
    ) -> Option<Command> {
        let mut command = None;
        paint_wallpaper(ui, graphics);
        let back = widgets::page(ui, "My mazes", WIDTH, |ui| {
            command = self.cards(ui, graphics).or(self.campaign(ui));
        });
        self.confirm_delete(ui, storage, notices);
        self.campaign.save(notices);
        command.or(back.then_some(Command::ClosePage))
    }

    fn cards(&mut self, ui: &mut Ui, graphics: &mut Graphics) -> Option<Command> {
        if self.mazes.is_empty() {
            note(ui, "Mazes that you save appear here.");
        }
        let across = ((ui.available_width() / CARD_WIDTH) as usize).max(1);
        let mut command = None;
        for first in (0..self.mazes.len()).step_by(across) {
            ui.columns(across, |columns| {
                for (ui, index) in columns.iter_mut().zip(first..self.mazes.len()) {
                    command = self.card(ui, index, graphics).or(command.take());
                }
            });
            ui.add_space(6.0);
        }
        command
    }

    fn card(&mut self, ui: &mut Ui, index: usize, graphics: &mut Graphics) -> Option<Command> {
        let (name, reading) = &self.mazes[index];
        let height = (ui.ctx().content_rect().height() * 0.42).min(CARD_WIDTH);
        let card = control(ui, vec2(ui.available_width(), height), Role::Button, name);
        let mut command = card.response.clicked().then(|| Command::OpenSaved(name.clone()));
        card.plate(ui.painter());
        let (picture, caption) =
            card.rect.shrink(8.0).split_top_bottom_at_y(card.rect.bottom() - 32.0);
        if let Some(maze) = reading.document.as_ref().filter(|_| ui.is_rect_visible(picture)) {
            graphics.thumbnail(ui.painter(), picture, maze);
        }
        let ink = if reading.is_playable() { card.ink() } else { theme::RED };
        fitted_text(ui.painter(), caption, Align2::CENTER_BOTTOM, name, theme::text(15.0), ink);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let level = self.campaign.mazes.iter().position(|listed| listed == name);
            let label = match level {
                Some(level) => format!("Level {}", level + 1),
                None if reading.is_playable() => "+ Campaign".to_owned(),
                None => "Unfinished".to_owned(),
            };
            let can_list = level.is_some() || reading.is_playable();
            let listing = ui.add_enabled_ui(can_list, |ui| chip(ui, &label, level.is_some())).inner;
            if listing.clicked() {
                match level {
                    Some(level) => _ = self.campaign.mazes.remove(level),
                    None => self.campaign.mazes.push(name.clone()),
                }
            }
            // From the right, so that they stay put when the chip's label changes.
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if icon_button(ui, Icon::Close, &format!("Delete {name}")).clicked() {
                    self.deleting = Some(name.clone());
                }
                let label = format!("Rename {name}");
                let rename = picture_chip(ui, &label, |it, at| icons::pen(it, at, Pen::Pencil));
                if rename.on_hover_text(&label).clicked() {
                    command = Some(Command::ShowRename(name.clone()));
                }
            });
        });
        command
    }

    fn campaign(&mut self, ui: &mut Ui) -> Option<Command> {
        let levels = self.campaign.mazes.clone();
        if levels.is_empty() {
            return None;
        }
        heading(ui, "My campaign");
        widgets::card(ui, |ui| {
            for (level, name) in levels.iter().enumerate() {
                ui.horizontal(|ui| {
                    for (icon, verb, to) in [
                        (Icon::Up, "Earlier", level.wrapping_sub(1)),
                        (Icon::Down, "Later", level + 1),
                    ] {
                        if icon_button(ui, icon, &format!("{verb}: {name}")).clicked()
                            && to < levels.len()
                        {
                            self.campaign.mazes.swap(level, to);
                        }
                    }
                    match self.playable(name) {
                        Some(_) => ui.label(format!("{}.  {name}", level + 1)),
                        None => ui.colored_label(
                            theme::RED,
                            format!("{name} cannot be played, and is left out"),
                        ),
                    };
                });
            }
        });
        let is_playable = |name: &String| self.playable(name).is_some();
        let play = levels.iter().any(is_playable) && button(ui, "Play my campaign").clicked();
        let mazes = levels.into_iter().filter(is_playable).collect();
        let campaign = play.then(|| Sequence { mazes, ..self.campaign.clone() })?;
        campaign
            .levels(|name| self.playable(name).cloned().ok_or(()))
            .ok()
            .map(Command::PlayCampaign)
    }

    fn confirm_delete(&mut self, ui: &mut Ui, storage: &Storage, notices: &mut Notices) {
        let Some(name) = self.deleting.clone() else { return };
        let (mut keep, mut delete) = (false, false);
        let dismissed = widgets::dialog(ui, "Delete it?", |ui| {
            note(ui, &format!("\"{name}\" cannot be brought back."));
            [keep, delete] = answers(ui, ["Keep it", "Delete"]);
        });
        if delete {
            match storage.remove(&my_mazes::file(&name)) {
                Ok(()) => {
                    self.mazes.retain(|(kept, _)| *kept != name);
                    self.campaign.mazes.retain(|kept| *kept != name);
                }
                Err(error) => notices.warn(error),
            }
        }
        self.deleting.take_if(|_| keep || delete || dismissed);
    }
}
