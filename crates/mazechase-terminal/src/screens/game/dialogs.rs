//! What the menus over a game hold: pause, and the results.

use mazechase_play::game::{Command, GameDriver, PlayPhase, Purpose, grouped};
use mazechase_play::saved::{Placing, ScoreTable, UserData};

use crate::menu::Row;
use crate::screens::campaign::goal_line;

pub enum Entry {
    Command(Command),
    Name,
    Settings,
    WatchReplay,
    HighScores(ScoreTable),
    Leave,
}

pub struct Dialog {
    pub title: String,
    pub text: Vec<String>,
    pub rows: Vec<Row<Entry>>,
}

impl Dialog {
    /// The dialog of a game that is paused or over. `typing` says that the name's field is open.
    pub fn of(
        driver: &GameDriver,
        placing: Option<&Placing>,
        typing: bool,
        data: &UserData,
    ) -> Self {
        if driver.phase() == PlayPhase::Results {
            return Self::results(driver, placing, typing, data);
        }
        let mut rows = vec![command(Command::Resume, "Resume")];
        rows.extend(driver.leads().then(|| command(Command::Restart, "Restart")));
        rows.extend(
            (driver.leads() && driver.is_online()).then(|| command(Command::Stop, "Stop the game")),
        );
        rows.push(Row::new(Entry::Settings, "Settings and keys"));
        rows.push(Row::new(Entry::Leave, driver.leave_label()));
        let goals = driver.goals(&data.progress);
        let text =
            goals.iter().map(goal_line).chain(driver.pause_note().map(str::to_owned)).collect();
        Self { title: driver.pause_heading(), text, rows }
    }

    fn results(
        driver: &GameDriver,
        placing: Option<&Placing>,
        typing: bool,
        data: &UserData,
    ) -> Self {
        let (game, mut rows) = (driver.game(), Vec::new());
        let mut text = vec![format!("Score {}", grouped(game.score())), driver.results_details()];
        if let Some(results) = driver.rush_results() {
            let figures = results.figures().map(|(name, value)| format!("{name} {value}"));
            text = vec![text.join(" · "), figures.join(" · ")];
        }
        if let Some(board) = driver.scoreboard() {
            text.splice(..1, board.total);
        }
        text.extend(driver.results_headline(placing));
        text.extend(driver.results_notes(data));
        rows.extend(driver.versus().map(|_| command(Command::SwapSides, "Swap sides")));
        if let Some(placing) = placing {
            rows.insert(
                0,
                match typing {
                    true => Row::new(Entry::Name, "Type your name")
                        .field(format!("{}_", placing.typed_name)),
                    false => Row::new(Entry::Name, "Enter your name").field(name_of(placing)),
                },
            );
        }
        rows.extend(
            driver.leads().then(|| command(Command::PlayAgain, &driver.play_again_label())),
        );
        rows.extend(driver.has_new_mazes().then(|| command(Command::NewMaze, "New maze")));
        if driver.purpose() == Purpose::Practice {
            rows.push(command(Command::UndoLastDeath, "Rewind"));
        }
        rows.extend(
            (!driver.awaits_leader()).then(|| Row::new(Entry::WatchReplay, "Watch replay")),
        );
        let table = placing.map(|placing| placing.entry.table.clone());
        rows.extend(table.map(|table| Row::new(Entry::HighScores(table), "High scores")));
        rows.push(Row::new(Entry::Leave, driver.leave_label()));
        Self { title: driver.results_heading(), text, rows }
    }
}

fn command(command: Command, label: &str) -> Row<Entry> {
    Row::new(Entry::Command(command), label)
}

fn name_of(placing: &Placing) -> &str {
    Some(placing.typed_name.trim()).filter(|name| !name.is_empty()).unwrap_or(&placing.entry.name)
}
