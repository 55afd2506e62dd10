//! The campaign as a list of its mazes and medals.

use mazechase_maze::builtin;
use mazechase_play::game::{GameDriver, Goal};
use mazechase_play::saved::UserData;
use mazechase_sim::campaign::{self, Level, Medal};
use ratatui::crossterm::event::KeyCode;

use super::GameScreen;
use super::options::GameOption;
use crate::menu::{Menu, MenuEvent, Row, page_height};
use crate::painter::Painter;
use crate::screen::{Screen, Services, Transition};

enum Entry {
    Level(&'static Level),
    Option(GameOption),
}

pub struct CampaignList {
    menu: Menu,
    names: Vec<String>,
    /// The level that was next when the list was last drawn.
    next: Option<u32>,
}

impl CampaignList {
    pub fn new(data: &UserData) -> Self {
        let names = builtin::campaign().iter().map(|maze| maze.title().to_owned()).collect();
        let mut list = Self { menu: Menu::default(), names, next: None };
        list.follow_progress(data);
        list
    }

    /// Selects the next level, whenever that is a new one.
    fn follow_progress(&mut self, data: &UserData) {
        let next = data.progress.next_level().number;
        if self.next.replace(next) != Some(next) {
            self.menu.select(next as usize - 1);
        }
    }

    fn rows(&self, UserData { progress, settings, .. }: &UserData) -> Vec<Row<Entry>> {
        let row = |(level, name): (&'static Level, &String)| {
            let goals = Goal::of_level(level, progress, progress);
            let medals = goals.iter().map(|goal| glyph(goal).to_string()).collect::<Vec<_>>();
            let best = progress.best(level).map(|best| format!("best {best}")).unwrap_or_default();
            let value = match progress.is_open(level) {
                true => format!("{best}   {}", medals.join(" ")),
                false => "locked".to_owned(),
            };
            let [clear, par, feat] = [0, 1, 2].map(|index| goal_line(&goals[index]));
            let note = format!("{}\n{clear}   {par}\n{feat}", level.idea);
            Row::new(Entry::Level(level), format!("{:>2}  {name}", level.number))
                .value(value)
                .note(note)
        };
        let choices = &settings.campaign;
        let option = |option: GameOption| option.row(Entry::Option(option), choices);
        let options = [
            option(GameOption::Difficulty).note(Goal::ABOUT_DIFFICULTY).after_gap(),
            option(GameOption::Rules).note(Goal::ABOUT_RULES),
            option(GameOption::Ghosts),
        ];
        campaign::levels().iter().zip(&self.names).map(row).chain(options).collect()
    }
}

/// Hollow until it is won.
fn glyph(goal: &Goal) -> char {
    let shapes = match goal.medal {
        Medal::Clear => ['○', '●'],
        Medal::Par => ['◇', '◆'],
        Medal::Feat => ['☆', '★'],
    };
    shapes[usize::from(goal.won)]
}

pub(super) fn goal_line(goal: &Goal) -> String {
    let standing = goal.standing.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
    format!("{} {}{standing}", glyph(goal), goal.text)
}

impl Screen for CampaignList {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition {
        let (entry, step) = match self.menu.key(key, self.rows(&services.data), &mut services.sound)
        {
            None => return Transition::Stay,
            Some(MenuEvent::Back) => return Transition::Back,
            Some(MenuEvent::Chose(entry, step)) => (entry, step),
        };
        let UserData { progress, settings, .. } = &mut services.data;

        match entry {
            Entry::Level(level) if progress.is_open(level) => {
                let game = GameDriver::campaign(level, &services.data);
                return services.try_open(game.map(GameScreen::new));
            }
            Entry::Level(_) => {
                let next = &self.names[progress.next_level().number as usize - 1];
                services.notices.notify(format!("Clear {next} first."));
            }
            Entry::Option(option) => option.change(&mut settings.campaign, step),
        }
        Transition::Stay
    }

    fn draw(&mut self, painter: &mut Painter, Services { data, .. }: &Services) {
        self.follow_progress(data);
        let rows = self.rows(data);
        let title = format!("Campaign · {}", data.progress.medals_summary());
        self.menu.draw_page(&mut painter.middle(72, page_height(rows.len() + 1)), &title, &rows);
    }
}
