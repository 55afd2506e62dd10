//! The settings menu. Every change takes effect, and is saved, at once.

use eframe::egui::{Sense, Ui, vec2};
use mazechase_maze::{Document, Format, read};

use super::backup::Backup;
use super::bindings::BindingsEditor;
use super::{open, preview};
use crate::platform::{self, IS_WEB, Pending, Picked};
use crate::saved::SPEEDS;
use crate::screen::Screen;
use crate::shared::Shared;
use crate::widgets::{self, choice, row_note, slider, toggle};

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
    picking: Pending<Picked>,
}

fn percent(value: u32) -> String {
    format!("{value}%")
}

fn show_game(ui: &mut Ui, shared: &mut Shared) {
    let settings = &mut *shared.settings;
    slider(ui, "Game speed", &mut settings.speed, SPEEDS, 10, percent);
    row_note(ui, "Scores set below 100% are marked as slow.");
    toggle(ui, "Steer ahead", &mut settings.steer_ahead);
    row_note(ui, "The last direction is kept until it can be taken.");
    toggle(ui, "On-screen pad", &mut settings.touch_pad);
    row_note(ui, "For a touch screen. Swipes steer with or without it.");
    if !IS_WEB {
        widgets::field(ui, "Site for links", &mut settings.site, MAX_SITE_CHARS);
        row_note(ui, "The address of the web version that your shared links open.");
    }
}

fn show_sound(ui: &mut Ui, shared: &mut Shared) {
    let settings = &mut *shared.settings;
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
    fn show_look(&mut self, ui: &mut Ui, shared: &mut Shared) {
        // A skin that has just been imported is not yet among them.
        self.skins.take_if(|skins| !skins.contains(&shared.settings.skin));
        let skins = self.skins.get_or_insert_with(|| shared.skins.choices());
        choice(ui, "Skin", &mut shared.settings.skin, skins, String::clone);
        widgets::card(ui, |ui| {
            let size = vec2(1.0, 0.23) * ui.available_width().max(0.0);
            let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
            preview::paint_maze(ui, rect, shared, self.sampler.get_or_insert_with(sampler));
        });
        let mut full_screen = ui.input(|input| input.viewport().fullscreen == Some(true));
        if platform::has_full_screen() && toggle(ui, "Full screen", &mut full_screen) {
            shared.ask_full_screen(ui.ctx(), full_screen);
        }
        toggle(ui, "Reduced flashing", &mut shared.settings.reduced_flashing);
        if widgets::button(ui, "Import a skin").clicked() {
            self.picking = shared.platform.files.pick_folder(ui.ctx());
        }
        let drop = if widgets::invites_drops(ui, shared) {
            " You can also drop one on the window."
        } else {
            ""
        };
        row_note(ui, &format!("A skin is a folder of pictures and sounds.{drop}"));
    }
}

impl Screen for SettingsMenu {
    fn title(&self) -> String {
        "Settings".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        match self.picking.poll() {
            Some(Ok(files)) if !files.is_empty() => open::skin(&files, shared),
            Some(Err(error)) => shared.warn(error),
            _ => {}
        }
        self.backup.poll(shared);
        self.bindings.capture(ui, shared);
        widgets::page(ui, shared, "Settings", |ui, shared| {
            widgets::tabs(ui, &mut self.tab, &TABS);
            match self.tab {
                Tab::Game => {
                    show_game(ui, shared);
                    self.backup.show(ui, shared);
                }
                Tab::Look => self.show_look(ui, shared),
                Tab::Sound => show_sound(ui, shared),
                Tab::Controls => self.bindings.show(ui, shared),
            }
        });
    }

    /// The volumes cannot be set in silence.
    fn leaves_music_alone(&self) -> bool {
        self.tab != Tab::Sound
    }

    fn steers(&self) -> bool {
        self.bindings.is_waiting()
    }
}
