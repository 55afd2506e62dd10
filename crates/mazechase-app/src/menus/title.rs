//! The title screen: the main menu beside a demo game, which takes over when left alone.

use egui::{
    Align2, Event, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};
use mazechase_core::Dir;
use mazechase_editor::Editor;
use mazechase_lab::Lab;
use mazechase_play::demo::Demo;
use mazechase_play::game::{NewGame, Purpose};
use mazechase_play::platform::IS_WEB;
use mazechase_play::saved::UserData;
use mazechase_render::{Mood, Sprite, View};
use mazechase_ui::graphics::Graphics;
use mazechase_ui::input::mark_view;
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::wallpaper::paint_wallpaper;
use mazechase_ui::widgets::{self, button};

use super::{HighScores, HowToPlay, NewGameMenu, OpenMenu, SettingsMenu, open};
use crate::shows::Show;

const IDLE_SECONDS: f64 = 20.0;
const MENU_WIDTH: f32 = 400.0;
/// The height of the name alone, and with the little chase under it.
const NAME_HEIGHT: f32 = 80.0;
const LOGO_HEIGHT: f32 = 136.0;
/// The width of the name with its margins, in its font's size.
const NAME_EMS: f32 = 7.2;

#[derive(Clone, Copy)]
enum Entry {
    Play,
    NewGame(Purpose),
    Files,
    Editor,
    Lab,
    HighScores,
    Settings,
    HowToPlay,
    Credits,
    Quit,
}

/// The entries between Play and Quit, in rows of two.
const ENTRIES: [[(&str, Entry); 2]; 5] = [
    [
        ("Choose a game", Entry::NewGame(Purpose::Score)),
        ("Two players", Entry::NewGame(Purpose::Versus)),
    ],
    [("Practice", Entry::NewGame(Purpose::Practice)), ("Replays & files", Entry::Files)],
    [("Maze editor", Entry::Editor), ("Ghost lab", Entry::Lab)],
    [("High scores", Entry::HighScores), ("Settings", Entry::Settings)],
    [("How to play", Entry::HowToPlay), ("Credits", Entry::Credits)],
];

impl Entry {
    fn open(self, services: &mut Services) {
        let Services { data, navigator, .. } = services;
        match self {
            Self::Play => {
                let game = NewGame::new(Purpose::Score, data).start(data);
                services.try_open(game);
            }
            Self::NewGame(purpose) => navigator.open(NewGameMenu::new(purpose, data)),
            Self::Files => navigator.open(OpenMenu::default()),
            Self::Editor => navigator.open(Editor::blank()),
            Self::Lab => navigator.open(Lab::new(&data.storage)),
            Self::HighScores => navigator.open(HighScores::of_last_choice(data)),
            Self::Settings => navigator.open(SettingsMenu::default()),
            Self::HowToPlay => navigator.open(HowToPlay::default()),
            Self::Credits => navigator.open(Show::credits()),
            Self::Quit => navigator.quit(),
        }
    }
}

#[derive(Default)]
pub struct Title {
    demo: Option<Demo>,
    last_touched: Option<f64>,
    left_alone: bool,
}

impl Title {
    fn show_menu(&mut self, ui: &mut Ui, services: &mut Services) {
        let window = ui.ctx().content_rect();
        let low = theme::is_low(ui.ctx());
        paint_wallpaper(ui, &mut services.graphics);
        let width = window.width().min(MENU_WIDTH);
        // In a low window the name goes over the demo, so the demo is smaller.
        let (least, most) =
            if low { (150.0, 280.0) } else { (260.0, (window.height() - 64.0) * 0.9) };
        let demo_width = (window.width() - width - 48.0).min(most);
        let beside = if demo_width > least { demo_width + 24.0 } else { 0.0 };
        let name_beside = low && beside > 0.0;
        let left = window.center().x - (width + beside) / 2.0;

        let rows = ENTRIES.len() + 1 + usize::from(!IS_WEB);
        let menu_height = rows as f32 * (widgets::row_height(ui) + 7.0) + 44.0;
        let logo_height = match window.height() - menu_height {
            _ if name_beside => 0.0,
            LOGO_HEIGHT.. => LOGO_HEIGHT,
            _ => NAME_HEIGHT,
        };
        let height = logo_height + menu_height;
        let top = (window.center().y - height / 2.0).max(window.top());
        let side = Rect::from_min_max(pos2(left, top), pos2(left + width, window.bottom()));
        let (logo, menu) = side.split_top_bottom_at_y(top + logo_height);
        let mut demo_area = Rect::from_x_y_ranges(
            side.right() + 6.0..=side.right() + beside - 12.0,
            window.y_range(),
        );
        if name_beside {
            let logo;
            (logo, demo_area) = demo_area.split_top_bottom_at_y(window.top() + 56.0);
            paint_name(ui, logo.center(), (logo.width() / NAME_EMS).floor());
        } else {
            paint_logo(ui, logo, &mut services.graphics);
        }
        if beside > 0.0 {
            let maze = vec2(28.0, 31.0);
            let size = maze * ((demo_area.size() - vec2(16.0, 32.0)) / maze).min_elem();
            let rect = Align2::CENTER_CENTER.align_size_within_rect(size, demo_area);
            let floor = theme::colour(services.graphics.skins.chosen().palette().floor);
            let edge = Stroke::new(1.5, theme::EDGE);
            ui.painter().rect(rect.expand(8.0), 16.0, floor, edge, StrokeKind::Inside);
            self.show_demo(ui, rect, false, services);
        }
        let entries = |ui: &mut Ui| show_entries(ui, &services.data);
        if let Some(entry) = widgets::menu(ui, |ui| widgets::column(ui, menu, entries)) {
            entry.open(services);
        }
    }

    /// The demo plays on for as long as the window has the focus.
    fn show_demo(&mut self, ui: &Ui, rect: Rect, hud: bool, services: &mut Services) {
        let demo = self.demo.get_or_insert_default();
        if ui.input(|input| input.focused) {
            demo.update(services.elapsed);
            ui.ctx().request_repaint();
        }
        let view = View { caption: "Demo", hud, ..demo.live().view(&services.data.settings) };
        services.graphics.game(ui.painter(), rect, demo.live().session().document(), &view);
    }
}

fn show_entries(ui: &mut Ui, data: &UserData) -> Option<Entry> {
    let mut chosen = button(ui, "Play").clicked().then_some(Entry::Play);
    widgets::note(ui, &NewGame::summary(data));
    for pair in ENTRIES {
        ui.columns(2, |columns| {
            for (ui, (label, entry)) in columns.iter_mut().zip(pair) {
                if button(ui, label).clicked() {
                    chosen = Some(entry);
                }
            }
        });
    }
    if !IS_WEB && ui.columns(3, |columns| button(&mut columns[1], "Quit").clicked()) {
        chosen = Some(Entry::Quit);
    }
    chosen
}

fn paint_name(ui: &Ui, centre: Pos2, size: f32) {
    let painter = ui.painter();
    let width = |word: &str| {
        painter.layout_no_wrap(word.into(), theme::display(size), theme::TEXT).size().x
    };
    let (maze, chase) =
        (centre - vec2(width("CHASE") / 2.0, 0.0), centre + vec2(width("MAZE") / 2.0, 0.0));
    let rect = Rect::from_center_size(centre, vec2(width("MAZECHASE"), size));
    let name = ui.interact(rect, ui.scope_id().with("name"), Sense::hover());
    name.widget_info(|| WidgetInfo::labeled(Role::Heading, true, "mazechase"));
    widgets::glowing_text(painter, maze, "MAZE", theme::display(size), theme::CYAN);
    widgets::glowing_text(painter, chase, "CHASE", theme::display(size), theme::FOCUS);
}

/// The name, over a little chase.
fn paint_logo(ui: &Ui, rect: Rect, graphics: &mut Graphics) {
    paint_name(ui, rect.center_top() + vec2(0.0, 44.0), (rect.width() / NAME_EMS).round().max(8.0));
    let time = ui.input(|input| input.time) as f32;
    let (facing, mood) = (Dir::Right, Mood::Hunting);
    let ghost = |index| Sprite::Ghost { index, colour: None, mood, facing, stride: time * 3.0 };
    let sprites = [
        (ghost(3), -150.0),
        (ghost(2), -110.0),
        (ghost(1), -70.0),
        (ghost(0), -30.0),
        (Sprite::chomping(facing, time * 4.0), 36.0),
        (Sprite::Dot, 74.0),
        (Sprite::Dot, 98.0),
        (Sprite::Dot, 122.0),
        (Sprite::Energizer, 152.0),
    ];
    let scale = (rect.width() / 360.0).clamp(0.1, 1.0);
    for (sprite, x) in sprites.into_iter().filter(|_| rect.height() > NAME_HEIGHT + 1.0) {
        let centre = rect.center_top() + vec2(x * scale, 106.0);
        graphics.sprite(ui.painter(), sprite, centre, 19.0 * scale);
    }
    if ui.input(|input| input.focused) {
        ui.ctx().request_repaint();
    }
}

impl Screen for Title {
    fn title(&self) -> String {
        if self.left_alone { "Demo" } else { "Title" }.to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        let (now, events) = ui.input(|input| (input.time, input.events.clone()));
        if !events.is_empty() || services.controls.pad_pressed().is_some() {
            self.last_touched = Some(now);
        }
        if self.left_alone {
            let window = ui.ctx().content_rect();
            mark_view(ui.ctx(), ui.scope_id().with("demo"));
            self.show_demo(ui, window, true, services);
            let touch = ui.input(|input| input.has_touch_screen());
            widgets::banner(ui, window, if touch { "Tap for the menu" } else { "Press any key" });
            self.left_alone = !widgets::any_press(ui, &services.controls);
        } else {
            self.show_menu(ui, services);
            self.left_alone = now - *self.last_touched.get_or_insert(now) > IDLE_SECONDS;
        }
        for event in events {
            if let Event::Paste(text) = event {
                open::link(&text, services);
            }
        }
    }

    fn suspend(&mut self, _services: &mut Services) {
        (self.last_touched, self.left_alone) = (None, false);
    }
}
