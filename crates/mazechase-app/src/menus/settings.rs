//! The settings menu. Every change takes effect, and is saved, at once.

use egui::{Sense, Ui, vec2};
use mazechase_maze::{Document, Format, read};
use mazechase_play::platform::IS_WEB;
use mazechase_play::saved::{SPEEDS, Settings};
use mazechase_render::Effects;
use mazechase_ui::platform::{Pending, PickResult, ask_full_screen, has_full_screen};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::widgets::{self, choice, noted, slider, toggle};

use super::backup::Backup;
use super::bindings::BindingsEditor;
use super::skin;

const MAX_SITE_CHARS: usize = 200;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Game,
    Look,
    Sound,
    Controls,
}

const TABS: [(Tab, &str); 4] =
    [(Tab::Game, "Game"), (Tab::Look, "Look"), (Tab::Sound, "Sound"), (Tab::Controls, "Controls")];

#[derive(Default)]
pub struct SettingsMenu {
    tab: Tab,
    backup: Backup,
    bindings: BindingsEditor,
    skins: Option<Vec<String>>,
    sampler: Option<Document>,
    picking: Pending<PickResult>,
}

fn percent(value: u32) -> String {
    format!("{value}%")
}

fn show_game(ui: &mut Ui, settings: &mut Settings) {
    noted(ui, "Scores set below 100% are marked as slow.", |ui| {
        slider(ui, "Game speed", &mut settings.speed, SPEEDS, 10, percent)
    });
    noted(ui, "The last direction is kept until it can be taken.", |ui| {
        toggle(ui, "Steer ahead", &mut settings.steer_ahead)
    });
    noted(ui, "For a touch screen. Swipes steer with or without it.", |ui| {
        toggle(ui, "On-screen pad", &mut settings.touch_pad)
    });
    noted(ui, "Your best run on the same maze plays alongside you.", |ui| {
        toggle(ui, "Race my shadow", &mut settings.shadow)
    });
    if !IS_WEB {
        noted(ui, "The address of the web version that your shared links open.", |ui| {
            widgets::field(ui, "Site for links", &mut settings.site, MAX_SITE_CHARS)
        });
    }
}

fn show_sound(ui: &mut Ui, settings: &mut Settings) {
    slider(ui, "Music", &mut settings.music_volume, 0..=100, 10, percent);
    slider(ui, "Effects", &mut settings.effects_volume, 0..=100, 10, percent);
    toggle(ui, "Mute", &mut settings.muted);
}

/// A little maze with a bit of everything, on which to see a skin.
fn sampler() -> Document {
    let grid = "\
#######################
#G G G G   P . . . . o#
#.###.#####.#####.###.#
#.....................#
#######################";
    read(grid.as_bytes(), Format::Maze).playable().expect("the sampler is playable")
}

impl SettingsMenu {
    fn show_look(&mut self, ui: &mut Ui, services: &mut Services) {
        // A skin that has just been imported is not yet among them.
        self.skins.take_if(|skins| !skins.contains(&services.data.settings.skin));
        let skins = self.skins.get_or_insert_with(|| services.graphics.skins.choices());
        choice(ui, "Skin", &mut services.data.settings.skin, skins, String::clone);
        widgets::card(ui, |ui| {
            let size = vec2(1.0, 0.23) * ui.available_width().max(0.0);
            let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
            services.graphics.thumbnail(
                ui.painter(),
                rect,
                self.sampler.get_or_insert_with(sampler),
            );
        });
        let mut full_screen = ui.input(|input| input.viewport().fullscreen == Some(true));
        if has_full_screen() && toggle(ui, "Full screen", &mut full_screen) {
            ask_full_screen(ui.ctx(), full_screen, &mut services.notices);
        }
        let mut effects = services.data.settings.effects();
        let label = |effects: &Effects| ["Full", "Gentle", "Off"][*effects as usize].to_owned();
        let note = "Sparks, trails and ripples. Gentle ones are fainter, and nothing shakes.";
        if noted(ui, note, |ui| choice(ui, "Effects", &mut effects, &Effects::ALL, label)) {
            services.data.settings.effects = Some(effects);
        }
        toggle(ui, "Reduced flashing", &mut services.data.settings.reduced_flashing);
        let drop = if services.files.invites_drops(ui.ctx()) {
            " You can also drop one on the window."
        } else {
            ""
        };
        let note = format!("A skin is a folder of pictures and sounds.{drop}");
        if noted(ui, &note, |ui| widgets::button(ui, "Import a skin")).clicked() {
            self.picking = services.files.pick_folder(ui.ctx());
        }
    }
}

impl Screen for SettingsMenu {
    fn title(&self) -> String {
        "Settings".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        match self.picking.poll() {
            Some(Ok(files)) if !files.is_empty() => skin::open(&files, services),
            Some(Err(error)) => services.notices.warn(error),
            _ => {}
        }
        self.backup.poll(&mut services.data, &mut services.notices);
        self.bindings.capture(ui, &mut services.data.settings.bindings, &mut services.controls);
        services.page(ui, "Settings", |ui, services| {
            widgets::tabs(ui, &mut self.tab, &TABS);
            match self.tab {
                Tab::Game => {
                    show_game(ui, &mut services.data.settings);
                    self.backup.show(
                        ui,
                        &mut services.data,
                        &mut services.files,
                        &mut services.notices,
                    );
                }
                Tab::Look => self.show_look(ui, services),
                Tab::Sound => show_sound(ui, &mut services.data.settings),
                Tab::Controls => self.bindings.show(ui, &mut services.data.settings),
            }
        });
    }

    /// The Sound tab plays music even over a paused game, so that the volume can be judged.
    fn leaves_music_alone(&self) -> bool {
        self.tab != Tab::Sound
    }

    fn steers(&self) -> bool {
        self.bindings.is_waiting()
    }
}
