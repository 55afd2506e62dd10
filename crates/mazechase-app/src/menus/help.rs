//! How to play: the aim, the cast, and the keys as they are bound now.

use eframe::egui::{Align2, Label, Role, Sense, Ui, vec2};
use mazechase_core::Dir;
use mazechase_render::{Mood, Sprite};

use crate::input::{Action, Bindings, Seat};
use crate::screen::Screen;
use crate::shared::Shared;
use crate::theme;
use crate::widgets::{self, fitted_text};

#[derive(Default)]
pub struct HowToPlay {
    tab: Tab,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Keys,
    Rules,
    Ghosts,
}

const BLUE_GHOST: Sprite =
    Sprite::Ghost { index: 0, colour: None, mood: Mood::Blue, facing: Dir::Left, stride: 0.0 };

const RULES: [(Sprite, &str); 5] = [
    (Sprite::player(Dir::Right), "Eat every dot to clear the maze. Dots are 10 points each."),
    (
        Sprite::ghost(0, None, Dir::Left),
        "A ghost's touch costs a life. 10,000 points earn one more.",
    ),
    (Sprite::Energizer, "An energizer turns the ghosts blue for a while."),
    (
        BLUE_GHOST,
        "Eat blue ghosts for 200, 400, 800 and 1,600 points. Flashing means time is nearly up.",
    ),
    (Sprite::Fruit(0), "Fruit comes twice a level, and does not stay long."),
];

const GHOSTS: [(Sprite, &str); 5] = [
    (
        Sprite::ghost(0, None, Dir::Right),
        "Chaser heads straight for you, and speeds up as the dots run out.",
    ),
    (Sprite::ghost(1, None, Dir::Right), "Ambusher aims four tiles ahead of you."),
    (Sprite::ghost(2, None, Dir::Right), "Flanker comes from the side away from Chaser."),
    (Sprite::ghost(3, None, Dir::Right), "Shy follows from afar, and backs off when close."),
    (
        Sprite::Pointer,
        "Other mazes have other minds. The ghost lab shows why each turns where it does.",
    ),
];

fn show_pictured(ui: &mut Ui, shared: &mut Shared, lines: &[(Sprite, &str)]) {
    for &(sprite, text) in lines {
        widgets::card(ui, |ui| {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(44.0, 36.0), Sense::hover());
                shared.stage.sprite(ui.painter(), sprite, rect.center(), 20.0);
                ui.add(Label::new(text).wrap());
            });
        });
    }
}

fn show_keys(ui: &mut Ui, keys: &Bindings) {
    let key = |action| keys.key_name(action).to_owned();
    let (one, two) = (keys.steering_keys(Seat::One), keys.steering_keys(Seat::Two));
    let seat = |seat, steering| format!("{steering}; next ghost: {}", key(Action::NextGhost(seat)));
    let lines = [
        ("Steer", format!("{one} or {two}, a pad, or swipes")),
        ("Pause", format!("{} or Escape", key(Action::Pause))),
        ("Ghost overlay", key(Action::Overlay)),
        ("Rewind", format!("Hold {}, in practice", key(Action::Rewind))),
        ("Mute", key(Action::Mute)),
        ("Full screen", format!("{} or Alt+Enter", key(Action::FullScreen))),
        ("Player 1 of 2", seat(Seat::One, &one)),
        ("Player 2 of 2", seat(Seat::Two, &two)),
    ];
    for (what, how) in lines {
        // Each line takes the focus, so that keys and pads can scroll the page.
        let size = vec2(ui.available_width(), 36.0);
        let line = widgets::control(ui, size, Role::ListItem, &format!("{what}: {how}"));
        let painter = ui.painter();
        line.plate(painter);
        let (left, right) = line.rect.shrink2(vec2(12.0, 0.0)).split_left_right_at_fraction(0.32);
        let font = theme::text(if size.x < 420.0 { 13.5 } else { 16.0 });
        fitted_text(painter, left, Align2::LEFT_CENTER, what, font.clone(), line.ink());
        fitted_text(painter, right, Align2::LEFT_CENTER, &how, font, theme::CYAN);
    }
    widgets::note(ui, "Press a turn a little early and it is taken at the corner.");
}

impl Screen for HowToPlay {
    fn title(&self) -> String {
        "How to play".to_owned()
    }

    fn leaves_music_alone(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        widgets::page(ui, shared, "How to play", |ui, shared| {
            let tabs = [(Tab::Keys, "Keys"), (Tab::Rules, "Rules"), (Tab::Ghosts, "Ghosts")];
            widgets::tabs(ui, &mut self.tab, &tabs);
            match self.tab {
                Tab::Keys => show_keys(ui, &shared.settings.bindings),
                Tab::Rules => show_pictured(ui, shared, &RULES),
                Tab::Ghosts => show_pictured(ui, shared, &GHOSTS),
            }
        });
    }
}
