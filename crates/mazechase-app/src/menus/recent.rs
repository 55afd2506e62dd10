//! The latest games. Choosing one plays its replay.

use eframe::egui::Ui;
use mazechase_sim::Replay;

use crate::play::Watch;
use crate::saved::{Match, RECENT_GAMES};
use crate::screen::Screen;
use crate::shared::Shared;
use crate::widgets::{self, detailed_button};

pub struct RecentGames;

impl RecentGames {
    pub(super) fn open(shared: &mut Shared) {
        shared.recent.refresh(&mut shared.notices);
        shared.open(Self);
    }

    pub(super) fn watch_last(shared: &mut Shared) {
        shared.recent.refresh(&mut shared.notices);
        match shared.recent.all().first() {
            Some(game) => watch_stored(&game.replay_file(), game.versus, shared),
            None => shared.warn("No game has been played yet."),
        }
    }
}

/// Opens a replay from the saved data.
pub(super) fn watch_stored(file: &str, versus: Option<Match>, shared: &mut Shared) {
    let viewer = || -> Result<Watch, Box<dyn std::error::Error>> {
        let bytes = shared.platform.storage.read(file)?;
        let replay = Replay::from_bytes(&bytes.ok_or("No replay of that game has been saved.")?)?;
        Ok(Watch::new(replay)?.of_match(versus))
    };
    shared.try_open(viewer());
}

impl Screen for RecentGames {
    fn title(&self) -> String {
        "Recent games".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        widgets::page(ui, shared, &self.title(), |ui, shared| {
            let games = shared.recent.all().to_vec();
            let hint = match games.is_empty() {
                true => format!("Your latest {RECENT_GAMES} games will be kept here."),
                false => format!(
                    "The latest {RECENT_GAMES} are kept. To keep one for good, open it and save it."
                ),
            };
            widgets::note(ui, &hint);
            for game in games {
                let label = format!("{} · {}", game.score, game.title);
                let level = format!("Level {}", game.level);
                let facts = [level, game.date.clone()].into_iter().filter(|fact| !fact.is_empty());
                if detailed_button(ui, &label, &Vec::from_iter(facts).join(" · ")).clicked() {
                    watch_stored(&game.replay_file(), game.versus, shared);
                }
            }
        });
    }
}
