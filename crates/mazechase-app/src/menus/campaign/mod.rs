//! The campaign as a map: its mazes along a trail, and a panel about the chosen one.

mod map;
mod panel;
mod trail;

use egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use mazechase_audio::Effect;
use mazechase_core::{Dir, Registry};
use mazechase_maze::{Document, builtin};
use mazechase_play::game::{GameDriver, Goal, recipe_of};
use mazechase_play::saved::my_ghosts;
use mazechase_play::saved::{GameChoices, Progress, UserData};
use mazechase_sim::campaign::{self, Level, Medal};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::wallpaper::paint_wallpaper;
use mazechase_ui::{theme, widgets};

use self::map::Map;
use super::options;

const OPTIONS_WIDTH: f32 = 460.0;

pub struct CampaignMap {
    mazes: Vec<Document>,
    map: Map,
    chosen: &'static Level,
    /// The progress when the last game began. Medals won since then are new.
    before: Progress,
    /// The level that was next when the map was last shown.
    next: u32,
    minds: Registry,
    options_open: bool,
}

/// What the map and the panel show.
struct Journey<'a> {
    mazes: &'a [Document],
    chosen: &'static Level,
    progress: &'a Progress,
    before: &'a Progress,
}

impl Journey<'_> {
    fn maze(&self, level: &Level) -> &Document {
        &self.mazes[level.number as usize - 1]
    }

    fn goals(&self, level: &Level) -> Vec<Goal> {
        Goal::of_level(level, self.progress, self.before)
    }
}

impl CampaignMap {
    pub fn new(data: &UserData) -> Self {
        let chosen = data.progress.next_level();
        Self {
            mazes: builtin::campaign(),
            map: Map::default(),
            chosen,
            before: data.progress.clone(),
            next: chosen.number,
            minds: my_ghosts::registry(&my_ghosts::scripts(&data.storage)),
            options_open: false,
        }
    }

    /// Left and right walk along the trail while the focus stays on Play.
    fn walk(&mut self, ui: &Ui) {
        let number = match widgets::direction_pressed(ui.ctx()) {
            Some(Dir::Left) => self.chosen.number - 1,
            Some(Dir::Right) => self.chosen.number + 1,
            _ => return,
        };
        if let Some(level) = campaign::level(number) {
            self.chosen = level;
            self.map.reveal_chosen();
            widgets::cue(ui.ctx(), Effect::MenuMove);
        }
    }

    fn play(&mut self, services: &mut Services) {
        let progress = &services.data.progress;
        if progress.is_open(self.chosen) {
            self.before.clone_from(progress);
            services.try_open(GameDriver::campaign(self.chosen, &services.data));
        } else {
            self.chosen = progress.next_level();
            self.map.reveal_chosen();
        }
    }

    fn show_page(&mut self, ui: &mut Ui, services: &mut Services) {
        let (map_room, panel_room) = panel::share_out(ui.ctx(), ui.available_rect_before_wrap());
        let (mazes, chosen, before) = (&self.mazes, self.chosen, &self.before);
        let journey = Journey { mazes, chosen, before, progress: &services.data.progress };
        let recipe = recipe_of(&services.data.settings.campaign);
        let all_medals = recipe.is_ok_and(|recipe| Medal::Par.is_offered(&recipe));
        let play = panel::show(ui, panel_room, &journey, all_medals);
        match self.map.show(ui, map_room, &journey, &mut services.graphics) {
            Some(level) if level.number != chosen.number => self.chosen = level,
            Some(_) => self.play(services),
            None if play.clicked() => self.play(services),
            None if play.has_focus() => self.walk(ui),
            None => {}
        }
        if self.chosen.number != chosen.number {
            play.request_focus();
            ui.ctx().request_repaint();
        }
        self.options_open |= show_heading(ui, map_room, &services.data.progress);
    }

    fn show_options(&mut self, ui: &mut Ui, choices: &mut GameChoices) {
        let mut done = false;
        let dismissed = widgets::wide_dialog(ui, "Options", OPTIONS_WIDTH, |ui| {
            widgets::note(ui, &format!("{} {}", Goal::ABOUT_DIFFICULTY, Goal::ABOUT_RULES));
            options::show(ui, choices, &self.minds, None);
            done = widgets::button(ui, "Done").clicked();
        });
        self.options_open = !(done || dismissed);
    }
}

/// Adds the count of medals and Options to the page's heading. Says whether that was clicked.
fn show_heading(ui: &mut Ui, map: Rect, progress: &Progress) -> bool {
    let window = ui.ctx().content_rect();
    let heading = window.with_max_y(map.top()).shrink2(vec2(12.0, 0.0)).translate(vec2(0.0, 4.0));
    let heading = Rect::from_min_size(heading.min, heading.size().max(vec2(100.0, 34.0)));
    let mut part = |name, room, layout| {
        let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(room).layout(layout));
        part.set_clip_rect(window);
        part
    };
    let mut options = part("options", heading, Layout::right_to_left(Align::Center));
    let clicked = widgets::chip(&mut options, "Options", false).clicked();
    let count = RichText::new(progress.medals_summary()).color(theme::DIM);
    if theme::is_narrow(options.ctx()) {
        part("count", heading.with_max_y(map.top() - 1.0), Layout::bottom_up(Align::Center))
            .label(count.size(13.0));
    } else {
        options.label(count);
    }
    clicked
}

impl Screen for CampaignMap {
    fn title(&self) -> String {
        "Campaign".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        // After a game that got further, the map moves on with it.
        let next = services.data.progress.next_level();
        if std::mem::replace(&mut self.next, next.number) != next.number {
            self.chosen = next;
            self.map.reveal_chosen();
        }
        paint_wallpaper(ui, &mut services.graphics);
        let window = ui.ctx().content_rect();
        ui.painter().rect_filled(window, 0.0, theme::BACKGROUND.gamma_multiply(0.55));
        if widgets::page(ui, &self.title(), window.width(), |ui| self.show_page(ui, services)) {
            services.navigator.back();
        }
        if self.options_open {
            self.show_options(ui, &mut services.data.settings.campaign);
        }
    }
}
