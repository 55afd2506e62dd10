//! How friends get into a room: its link and QR code, and who has come.

use egui::{Color32, Label, Mesh, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use mazechase_play::lobby::{Lobby, RoomView};
use mazechase_play::platform::IS_WEB;
use mazechase_ui::platform::{Copying, announce, show_selectable};
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, button};

const WIDTH: f32 = 680.0;
/// From this width on, the code is beside the rest.
const WIDE: f32 = 560.0;
/// A scanner needs this many light squares round the code.
const MARGIN: usize = 3;

#[derive(Default)]
pub(super) struct Invite {
    /// The rows of the QR code.
    squares: Vec<Vec<bool>>,
    copying: Option<Copying>,
    copied: Option<bool>,
}

impl Invite {
    /// Returns whether it is done.
    pub fn show(&mut self, ui: &mut Ui, lobby: &Lobby, room: &RoomView) -> bool {
        if self.squares.is_empty() {
            self.squares = room.invitation.qr_code(MARGIN);
        }
        let (window, mut done) = (ui.ctx().content_rect(), false);
        let is_wide = window.width() >= WIDE;
        let dismissed = widgets::wide_dialog(
            ui,
            "Invite friends",
            if is_wide { WIDTH } else { widgets::DIALOG_WIDTH },
            |ui| {
                if is_wide {
                    ui.horizontal_top(|ui| {
                        self.show_code(
                            ui,
                            (window.height() - 110.0).min(0.42 * ui.available_width()),
                        );
                        ui.add_space(8.0);
                        ui.vertical(|ui| done = self.show_rest(ui, lobby, room));
                    });
                } else {
                    ui.vertical_centered(|ui| {
                        self.show_code(ui, (0.32 * window.height()).min(ui.available_width()))
                    });
                    done = self.show_rest(ui, lobby, room);
                }
            },
        );
        done || dismissed
    }

    /// Each square is a whole number of the screen's pixels, which keeps it sharp.
    fn show_code(&self, ui: &mut Ui, most: f32) {
        let (count, scale) = (self.squares.len() as f32, ui.pixels_per_point());
        let square = (most * scale / count).floor().max(1.0) / scale;
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(square * count), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The link as a QR code"));
        let (corner, mut mesh) = ((rect.min * scale).round() / scale, Mesh::default());
        ui.painter().rect_filled(Rect::from_min_size(corner, rect.size()), 8.0, Color32::WHITE);
        for (y, row) in self.squares.iter().enumerate() {
            for x in (0..row.len()).filter(|&x| row[x]) {
                let at = corner + vec2(x as f32, y as f32) * square;
                mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(square)), Color32::BLACK);
            }
        }
        ui.painter().add(mesh);
    }

    fn show_rest(&mut self, ui: &mut Ui, lobby: &Lobby, room: &RoomView) -> bool {
        let link = room.invitation.to_string();
        let text = RichText::new(&link).font(theme::text(16.0)).color(theme::CYAN);
        ui.vertical_centered(|ui| ui.add(Label::new(text).wrap()));
        let done = ui.columns_const(|[left, right]| {
            self.show_copy(left, &link);
            let done = button(right, "Done");
            widgets::focus_first(&done);
            done.clicked()
        });
        room.notes.iter().for_each(|note| widgets::note(ui, note));
        if let Some(mut locked) = room.locked
            && widgets::toggle(ui, "Lock the room", &mut locked)
        {
            lobby.lock(locked);
        }
        for guest in &room.guests {
            let text = format!("{} · {}", guest.names, guest.delay);
            ui.push_id(guest.member, |ui| match room.locked {
                None => widgets::note(ui, &text),
                Some(_) => ui.columns_const(|[left, right]| {
                    left.add_sized(
                        [left.available_width(), widgets::row_height(left)],
                        Label::new(text).truncate(),
                    );
                    if button(right, "Remove").clicked() {
                        lobby.remove_guest(guest.member);
                    }
                }),
            });
        }
        done
    }

    fn show_copy(&mut self, ui: &mut Ui, link: &str) {
        if let Some(copied) = self.copying.as_mut().and_then(|copying| copying.poll(ui.ctx())) {
            (self.copying, self.copied) = (None, Some(copied));
            announce(if copied { "Link copied" } else { "The link could not be copied" });
            if IS_WEB && !copied {
                show_selectable(link);
            }
        }
        let label =
            self.copied.map_or("Copy link", |copied| if copied { "Copied" } else { "Not copied" });
        if button(ui, label).clicked() {
            self.copying = Some(Copying::start(ui.ctx(), link));
        }
    }
}
