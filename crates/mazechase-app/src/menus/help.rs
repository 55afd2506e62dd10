//! How to play: Rush, the classic rules, the ghosts, friends, touch, and the keys as they are bound now.

use egui::{Align2, Role, Ui, vec2};
use mazechase_core::Dir;
use mazechase_play::game::{mode_about, mode_title};
use mazechase_play::input::{Action, Bindings, KeySet};
use mazechase_play::lobby::Lobby;
use mazechase_render::{Mood, Sprite};
use mazechase_ui::graphics::Graphics;
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, Control, fitted_text};

use crate::shows::Show;

#[derive(Default)]
pub struct HowToPlay {
    /// Until one is chosen, the tab that suits the device.
    tab: Option<Tab>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Touch,
    Keys,
    Rush,
    Rules,
    Ghosts,
    Friends,
}

const TABS: [(Tab, &str); 6] = [
    (Tab::Keys, "Keys"),
    (Tab::Touch, "Touch"),
    (Tab::Rush, "Rush"),
    (Tab::Rules, "Rules"),
    (Tab::Ghosts, "Ghosts"),
    (Tab::Friends, "Friends"),
];

const TOUCH: [(&str, &str); 8] = [
    ("Steer", "Swipe anywhere. The turn waits for its corner, and you need not lift your finger."),
    ("Use a pad", "Settings has an on-screen pad."),
    ("Pause", "Tap the button in the corner, or go back as on any page."),
    ("Rewind", "In practice, hold the double arrow."),
    ("Overlay", "Pause, and turn on Show what ghosts think."),
    ("Menus", "Drag up or down to scroll, and sideways to move a slider."),
    ("Editor", "Draw with one finger. Move and zoom with two."),
    ("Ghost lab", "Drag the player or a ghost to move it."),
];

const BLUE_GHOST: Sprite =
    Sprite::Ghost { index: 0, colour: None, mood: Mood::Blue, facing: Dir::Left, stride: 0.0 };

const RUSH: [(Sprite, &str); 5] = [
    (
        Sprite::player(Dir::Right),
        "Score all you can before the time is up. Points speed you up, and a death slows you down.",
    ),
    (Sprite::Dot, "Follow the trails. Clear one half, and a fruit appears in the other."),
    (Sprite::Fruit(0), "Eat the fruit, and the cleared half is built anew."),
    (
        Sprite::Sleeper,
        "Sleeping ghosts wake as you pass, and follow you in a train. Do not turn back into it.",
    ),
    (BLUE_GHOST, "Take an energizer, turn, and eat the whole train for a rising chain."),
];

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

/// Each line takes the focus, so that keys and pads can scroll the page.
fn list_item(ui: &mut Ui, height: f32, spoken: &str) -> Control {
    let line = widgets::control(ui, vec2(ui.available_width(), height), Role::ListItem, spoken);
    line.plate(ui.painter());
    line
}

fn show_pictured(ui: &mut Ui, graphics: &mut Graphics, lines: &[(Sprite, &str)]) {
    for &(sprite, text) in lines {
        let width = ui.available_width();
        let galley = ui.painter().layout(
            text.to_owned(),
            theme::text(15.0),
            theme::TEXT,
            (width - 76.0).max(1.0),
        );
        let line = list_item(ui, galley.size().y.max(36.0) + 20.0, text);
        let left = line.rect.left_center();
        graphics.sprite(ui.painter(), sprite, left + vec2(34.0, 0.0), 20.0);
        ui.painter().galley(left + vec2(64.0, -galley.size().y / 2.0), galley, theme::TEXT);
    }
}

fn show_keys(ui: &mut Ui, keys: &Bindings) {
    let key = |action| keys.key_name(action).to_owned();
    let (one, two) = (keys.steering_keys(KeySet::One), keys.steering_keys(KeySet::Two));
    let set =
        |set| format!("{}; next ghost: {}", keys.steering_keys(set), key(Action::NextGhost(set)));
    let lines = [
        ("Steer", format!("{one} or {two}, a pad, or swipes")),
        ("Pause", format!("{} or Escape", key(Action::Pause))),
        ("Ghost overlay", key(Action::Overlay)),
        ("Rewind", format!("Hold {}, in practice", key(Action::Rewind))),
        ("Mute", key(Action::Mute)),
        ("Full screen", format!("{} or Alt+Enter", key(Action::FullScreen))),
        (KeySet::One.name(), set(KeySet::One)),
        (KeySet::Two.name(), set(KeySet::Two)),
        (KeySet::Three.name(), set(KeySet::Three)),
    ];
    show_lines(ui, &lines);
    widgets::note(ui, "Press a turn a little early and it is taken at the corner.");
}

fn show_lines(ui: &mut Ui, lines: &[(&str, impl AsRef<str>)]) {
    for (what, how) in lines {
        let width = ui.available_width();
        let font = theme::text(if width < 420.0 { 13.5 } else { 16.0 });
        let room = ((width - 24.0) * 0.68).max(1.0);
        let text = ui.painter().layout(how.as_ref().to_owned(), font.clone(), theme::CYAN, room);
        let line = list_item(ui, text.size().y + 16.0, &format!("{what}: {}", how.as_ref()));
        let painter = ui.painter();
        let (left, right) = line.rect.shrink2(vec2(12.0, 8.0)).split_left_right_at_fraction(0.32);
        fitted_text(painter, left, Align2::LEFT_CENTER, what, font, line.ink());
        painter.galley(right.min, text, theme::CYAN);
    }
}

impl HowToPlay {
    pub fn with_friends() -> Self {
        Self { tab: Some(Tab::Friends) }
    }
}

impl Screen for HowToPlay {
    fn title(&self) -> String {
        "How to play".to_owned()
    }

    fn leaves_music_alone(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        services.page(ui, "How to play", |ui, services| {
            let touch = ui.input(|input| input.has_touch_screen());
            let tab = self.tab.get_or_insert(if touch { Tab::Touch } else { Tab::Keys });
            widgets::tabs(ui, tab, &TABS);
            match tab {
                Tab::Touch => show_lines(ui, &TOUCH),
                Tab::Keys => show_keys(ui, &services.data.settings.bindings),
                Tab::Rush => show_pictured(ui, &mut services.graphics, &RUSH),
                Tab::Rules => show_pictured(ui, &mut services.graphics, &RULES),
                Tab::Friends => {
                    show_lines(ui, &Lobby::MODES.map(|it| (mode_title(it), mode_about(it))))
                }
                Tab::Ghosts => {
                    show_pictured(ui, &mut services.graphics, &GHOSTS);
                    if widgets::button(ui, "Watch the introduction").clicked() {
                        services.navigator.open(Show::introduction());
                    }
                }
            }
        });
    }
}
