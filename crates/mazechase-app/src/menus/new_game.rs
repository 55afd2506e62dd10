//! The menu that sets a game up: mode, level, difficulty, rules and ghosts.

use eframe::egui::Ui;
use mazechase_core::{Difficulty, MAX_GHOSTS, Registry};
use mazechase_maze::{Document, builtin};
use mazechase_sim::{Recipe, Session};

use super::preview;
use crate::input::{Action, Seat};
use crate::notices::sentence_case;
use crate::platform;
use crate::play::{Play, Purpose, Terms, course_of, maze_names, recipe_of};
use crate::saved::{Choices, Mode};
use crate::screen::Screen;
use crate::shared::Shared;
use crate::widgets::{self, choice, toggle};

/// The rulesets, each with what a player needs to know of it.
pub(super) const RULES: [(&str, &str); 3] = [
    ("casual", "Tuned for fun: fair collisions, ghosts that flee, fruit that wanders."),
    ("arcade", "The 1980 rules to the tick. Published patterns work on normal."),
    ("grid", "Everyone hops a whole tile at a time, as in AI courses."),
];
/// The arcade's rules change no more after this level.
pub const LAST_PRACTICE_LEVEL: u32 = 21;
const NOBODY: &str = "nobody";

/// A mode, a maze's name, a level and a seed.
type Lookup = (Mode, String, u32, u64);

pub struct NewGame {
    purpose: Purpose,
    level: u32,
    /// For the endless mode, while no seed is typed.
    fresh_seed: u64,
    mazes: Vec<String>,
    minds: Registry,
    /// The first maze of the game as last looked up, and what it was looked up for.
    shown: Option<(Lookup, Option<Document>)>,
}

impl NewGame {
    pub fn open(purpose: Purpose, shared: &mut Shared) {
        let mazes = maze_names(&shared.platform.storage);
        shared.open(Self { mazes, ..Self::new(purpose, shared) });
    }

    fn new(purpose: Purpose, shared: &Shared) -> Self {
        Self {
            purpose,
            level: first_level(shared),
            fresh_seed: platform::short_seed(),
            mazes: Vec::new(),
            minds: Registry::default(),
            shown: None,
        }
    }

    /// Starts the game last chosen.
    pub(super) fn start_last(shared: &mut Shared) {
        let game = Self::new(Purpose::Score, shared).game(shared);
        shared.try_open(game);
    }

    /// The game last chosen, in a few words.
    pub(super) fn summary(shared: &Shared) -> String {
        let game = &shared.settings.game;
        let mode = match game.mode {
            Mode::Campaign => format!("Campaign, level {}", first_level(shared)),
            Mode::OneMaze => sentence_case(&game.maze),
            Mode::Endless if let Some(seed) = typed_seed(game) => format!("Endless, seed {seed}"),
            mode => mode.name().to_owned(),
        };
        format!("{mode} · {} · {} rules", game.difficulty, game.rules)
    }

    fn seed(&self, choices: &Choices) -> u64 {
        typed_seed(choices).map_or(self.fresh_seed, seed_of)
    }

    fn game(&self, shared: &Shared) -> Result<Play, String> {
        let choices = &shared.settings.game;
        let (course, terms) = course_of(choices, self.seed(choices), &shared.platform.storage)?;
        let recipe = Recipe { level: self.level, ..recipe_of(choices).map_err(|e| e.to_string())? };
        let versus = self.purpose == Purpose::Versus;
        let terms = Terms {
            purpose: self.purpose,
            scored_as: terms.scored_as.filter(|_| !versus),
            campaign: terms.campaign && self.purpose == Purpose::Score,
            seed_word: typed_seed(choices).map(str::to_owned),
            ..terms
        };
        let game = Play::new(course, recipe, terms).map_err(|error| error.to_string())?;
        match versus && game.game().ghost_count() == 0 {
            true => Err("The second player needs a ghost, and this game has none.".to_owned()),
            false => Ok(game),
        }
    }

    fn show_preview(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let (choices, seed) = (&shared.settings.game, self.seed(&shared.settings.game));
        let key = (choices.mode, choices.maze.clone(), self.level, seed);
        self.shown.take_if(|(old, _)| *old != key);
        let (_, maze) = self.shown.get_or_insert_with(|| {
            let course = course_of(choices, seed, &shared.platform.storage).ok();
            let recipe = Recipe { level: self.level, ..Recipe::default() };
            let session = course.and_then(|(course, _)| Session::new(course, recipe).ok());
            (key, session.map(|session| Document::clone(session.document())))
        });
        let keys = &shared.settings.bindings;
        let about = match (self.purpose, choices.mode) {
            (Purpose::Versus, _) => format!(
                "Player 1 runs with {}. Player 2 steers a ghost with {}, and {} moves on to the next.",
                keys.steering_keys(Seat::One),
                keys.steering_keys(Seat::Two),
                keys.key_name(Action::NextGhost(Seat::Two)),
            ),
            (Purpose::Practice, _) if ui.input(|input| input.has_touch_screen()) => {
                "Start on any level, and hold the double arrow to rewind.".to_owned()
            }
            (Purpose::Practice, _) => format!(
                "Start on any level, and hold {} to rewind. Replays & files has routes to follow.",
                keys.key_name(Action::Rewind),
            ),
            (_, Mode::Classic) => "The classic maze, faster at every level.".to_owned(),
            (_, Mode::Campaign) => format!(
                "A new maze at every level. You have cleared {} of {}.",
                campaign_length().min(shared.progress.reached(choices.difficulty) - 1),
                campaign_length(),
            ),
            (_, Mode::Endless) => {
                "Fresh mazes without end. The same seed, a number or a word, gives the same ones."
                    .to_owned()
            }
            (_, Mode::OneMaze) => {
                "Any built-in maze, or one that you saved in the editor.".to_owned()
            }
        };
        preview::maze_card(ui, shared, maze.as_ref(), &about);
    }

    fn show_course(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let game = &mut shared.settings.game;
        let mut changed = choice(ui, "Mode", &mut game.mode, &Mode::ALL, |mode| mode.name().into());
        match game.mode {
            Mode::Endless => {
                widgets::hinted_field(ui, "Seed", "A new one each time", &mut game.seed, 20);
            }
            Mode::OneMaze => _ = choice(ui, "Maze", &mut game.maze, &self.mazes, String::clone),
            Mode::Classic | Mode::Campaign => {}
        }
        let last = match (self.purpose, game.mode) {
            (Purpose::Practice, _) => LAST_PRACTICE_LEVEL.max(campaign_length()),
            (_, Mode::Campaign) => shared.progress.reached(game.difficulty).min(campaign_length()),
            _ => 1,
        };
        if last > 1 {
            let levels: Vec<u32> = (1..=last).collect();
            choice(ui, "Start at level", &mut self.level, &levels, u32::to_string);
        } else {
            // The difficulty decides whether that row is there, and must keep its focus.
            ui.skip_ahead_auto_ids(1);
        }
        changed |=
            choice(ui, "Difficulty", &mut game.difficulty, &Difficulty::ALL, Difficulty::to_string);
        if changed && self.purpose != Purpose::Practice {
            self.level = first_level(shared);
        }
    }

    fn show_ghosts(&self, ui: &mut Ui, game: &mut Choices) {
        let whose = |&pick: &bool| if pick { "My own pick" } else { "The maze's own" }.to_owned();
        choice(ui, "Ghosts", &mut game.pick_ghosts, &[false, true], whose);
        if !game.pick_ghosts {
            return;
        }
        let mut names: Vec<String> =
            self.minds.entries().iter().map(|kind| kind.mind.name.clone()).collect();
        names.push(NOBODY.to_owned());
        for slot in 0..MAX_GHOSTS.min(game.ghosts.len() + 1) {
            let mut name = game.ghosts.get(slot).map_or(NOBODY, String::as_str).to_owned();
            // Only the last ghost can be nobody, so that stepping past that choice loses no other.
            let names = &names[..names.len() - usize::from(slot + 1 < game.ghosts.len())];
            if choice(ui, &format!("Ghost {}", slot + 1), &mut name, names, String::clone) {
                let replaced = slot..game.ghosts.len().min(slot + 1);
                game.ghosts.splice(replaced, (name != NOBODY).then(|| name.clone()));
            }
            let kind = self.minds.entries().iter().find(|kind| kind.mind.name == name);
            widgets::row_note(ui, kind.map_or("Pick a mind to add a ghost.", |kind| &kind.about));
        }
    }
}

fn show_rules(ui: &mut Ui, game: &mut Choices) {
    choose_rules(ui, &mut game.rules);
    if let Some((_, about)) = RULES.iter().find(|(name, _)| *name == game.rules) {
        widgets::row_note(ui, about);
    }
    if game.rules == "casual" {
        toggle(ui, "Ghosts that meet turn back", &mut game.turn_back);
    }
}

pub fn choose_rules(ui: &mut Ui, rules: &mut String) {
    choice(ui, "Rules", rules, &RULES.map(|(name, _)| name.to_owned()), String::clone);
}

fn campaign_length() -> u32 {
    builtin::names().count() as u32 - 1
}

/// The campaign goes on where it was left, until it has been finished.
fn first_level(shared: &Shared) -> u32 {
    let game = &shared.settings.game;
    let reached = shared.progress.reached(game.difficulty);
    if game.mode == Mode::Campaign && reached <= campaign_length() { reached } else { 1 }
}

fn typed_seed(choices: &Choices) -> Option<&str> {
    Some(choices.seed.trim()).filter(|seed| !seed.is_empty())
}

/// A number stands for itself, and any other text for a number, whatever its case.
fn seed_of(text: &str) -> u64 {
    let text = text.trim().to_lowercase();
    let mix = |seed: u64, letter| (seed * 131 + u64::from(letter)) % 999_999_937;
    text.parse().unwrap_or_else(|_| text.bytes().fold(0, mix))
}

impl Screen for NewGame {
    fn title(&self) -> String {
        match self.purpose {
            Purpose::Versus => "Two players",
            Purpose::Practice => "Practice",
            Purpose::Score | Purpose::Trial => "Choose a game",
        }
        .to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        widgets::page(ui, shared, &self.title(), |ui, shared| {
            self.show_preview(ui, shared);
            if widgets::button(ui, "Start").clicked() {
                match self.game(shared) {
                    Ok(game) => shared.replace(game),
                    Err(problem) => shared.warn(problem),
                }
            }
            self.show_course(ui, shared);
            show_rules(ui, &mut shared.settings.game);
            self.show_ghosts(ui, &mut shared.settings.game);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::seed_of;

    #[test]
    fn any_text_is_a_seed() {
        assert_eq!(seed_of(" 42 "), 42);
        assert_eq!(seed_of("18446744073709551615"), u64::MAX);
        assert_eq!(seed_of("Tuesday"), seed_of("TUESDAY "));
        assert_ne!(seed_of("tuesday"), seed_of("thursday"));
    }
}
