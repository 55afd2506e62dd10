//! The title's smaller entries: the two tools, and a quiet line of everything else.

use egui::{Align2, Color32, Rect, Role, Ui, vec2};
use mazechase_core::Dir;
use mazechase_editor::Editor;
use mazechase_lab::Lab;
use mazechase_play::platform::IS_WEB;
use mazechase_render::Sprite;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{control, fitted_text};

use super::layout::columns;
use super::{area, text_width};
use crate::menus::{HighScores, HowToPlay, OpenMenu, SettingsMenu};
use crate::shows::Show;

/// What choosing an entry does.
type Open = fn(&mut Services);

const TOOLS: [(&str, Sprite, Open); 2] = [
    ("Maze editor", Sprite::Fruit(0), |it| it.navigator.open(Editor::blank())),
    ("Ghost lab", Sprite::ghost(2, None, Dir::Right), |it| {
        it.navigator.open(Lab::new(&it.data.storage));
    }),
];

/// A page cannot quit, so that is last.
const LINKS: [(&str, Open); 6] = [
    ("High scores", |it| it.navigator.open(HighScores::of_last_game(&it.data))),
    ("Replays & files", |it| it.navigator.open(OpenMenu::default())),
    ("Settings", |it| it.navigator.open(SettingsMenu::default())),
    ("How to play", |it| it.navigator.open(HowToPlay::default())),
    ("Credits", |it| it.navigator.open(Show::credits())),
    ("Quit", |it| it.navigator.quit()),
];

/// The least height of a line of links.
const LINE_HEIGHT: f32 = 30.0;
const WIDEST_LINE: f32 = 760.0;
const TEXT_SIZE: f32 = 14.0;

pub fn show_tools(ui: &mut Ui, rect: Rect, services: &mut Services) {
    for ((label, sprite, open), rect) in TOOLS.into_iter().zip(columns(rect, [1.0; 2], 8.0)) {
        let button = control(&mut area(ui, rect), rect.size(), Role::Button, label);
        let painter = ui.painter();
        button.plate(painter);
        let (icon, words) = rect.shrink2(vec2(6.0, 0.0)).split_left_right_at_x(rect.left() + 36.0);
        services.graphics.sprite(painter, sprite, icon.center(), 11.0);
        let font = theme::display(if rect.width() < 160.0 { 12.0 } else { 14.0 });
        fitted_text(painter, words, Align2::CENTER_CENTER, label, font, button.ink());
        if button.response.clicked() {
            open(services);
        }
    }
}

/// In one line, or in two if `rect` is high enough.
pub fn show_links(ui: &mut Ui, rect: Rect, services: &mut Services) {
    let links = &LINKS[..LINKS.len() - usize::from(IS_WEB)];
    let lines = if rect.height() < 2.0 * LINE_HEIGHT { 1 } else { 2 };
    let size = vec2(rect.width().min(WIDEST_LINE), rect.height() / lines as f32);
    let per_line = links.len().div_ceil(lines);
    // Two lines make a grid. In one, the gaps between the labels are equal.
    let label_width =
        |ui: &Ui, label| if lines == 1 { text_width(ui.painter(), label, TEXT_SIZE) } else { 0.0 };
    let mut middle = rect.center_top();
    for line in links.chunks(per_line) {
        let labels: f32 = line.iter().map(|(label, _)| label_width(ui, label)).sum();
        let gap = (size.x - labels) / per_line as f32;
        let mut corner = middle - vec2((labels + gap * line.len() as f32) / 2.0, 0.0);
        for (label, open) in line {
            let rect = Rect::from_min_size(corner, vec2(label_width(ui, label) + gap, size.y));
            if show_link(ui, rect, label) {
                open(services);
            }
            corner = rect.right_top();
        }
        middle.y += size.y;
    }
}

/// It has a plate only under the pointer or with the focus. Returns whether it was chosen.
fn show_link(ui: &mut Ui, rect: Rect, label: &str) -> bool {
    let link = control(&mut area(ui, rect), rect.size(), Role::Button, label);
    let lit = link.focus.max(link.hover);
    let mut plate = ui.painter().clone();
    plate.set_opacity(lit);
    link.plate(&plate);
    let ink = Color32::lerp_to_gamma(&theme::DIM, link.ink(), lit);
    let room = rect.shrink2(vec2(3.0, 0.0));
    fitted_text(ui.painter(), room, Align2::CENTER_CENTER, label, theme::text(TEXT_SIZE), ink);
    link.response.clicked()
}
