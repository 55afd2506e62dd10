//! The saved files that stay loaded while the game runs.

use mazechase_core::Registry;

use super::checkpoint::recover_checkpoints;
use super::my_ghosts;
use super::{BestRuns, Daily, Learnt, Progress, Recent, Saved, Scores, Settings};
use crate::notices::Notices;
use crate::platform::Storage;

pub struct UserData {
    pub storage: Storage,
    pub settings: Saved<Settings>,
    pub progress: Saved<Progress>,
    pub scores: Saved<Scores>,
    pub recent: Saved<Recent>,
    pub best_runs: Saved<BestRuns>,
    pub daily: Saved<Daily>,
    pub learnt: Saved<Learnt>,
}

impl UserData {
    /// Also upgrades what older versions left, and saves any game that a killed run was playing.
    pub fn load(storage: Storage, notices: &mut Notices) -> Self {
        let mut scores = Saved::<Scores>::load(&storage, notices);
        scores.tag_old_entries(&storage);
        let mut recent = Saved::<Recent>::load(&storage, notices);
        recent.adopt_last_replay(&storage, notices);
        let mut data = Self {
            settings: Saved::load(&storage, notices),
            progress: Saved::load(&storage, notices),
            best_runs: Saved::load(&storage, notices),
            daily: Saved::load(&storage, notices),
            learnt: Saved::load(&storage, notices),
            scores,
            recent,
            storage,
        };
        recover_checkpoints(&mut data, notices);
        data.replace_lost_ghosts();
        data
    }

    /// Where a menu has picked a ghost that is no longer there, it goes back to that place's own.
    pub fn replace_lost_ghosts(&mut self) {
        let (built_in, own) = (Registry::default(), my_ghosts::names(&self.storage));
        let is_own = |name: &str| {
            let name = name.trim().trim_end_matches(my_ghosts::EXTENSION);
            own.iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        let Settings { game, friends, campaign, .. } = &mut *self.settings;
        for choices in [game, friends, campaign] {
            for (place, name) in choices.ghosts.iter_mut().enumerate() {
                if built_in.mind(name).is_err() && !is_own(name) {
                    Registry::default_name(place).clone_into(name);
                }
            }
        }
    }

    /// Tries again to save what a full or blocked storage has refused.
    pub fn retry_saves(&mut self) {
        self.settings.retry();
        self.progress.retry();
        self.scores.retry();
        self.recent.retry();
        self.best_runs.retry();
        self.daily.retry();
        self.learnt.retry();
    }

    /// Saves whatever has changed. It is cheap enough to call on every frame.
    pub fn save(&mut self, notices: &mut Notices) {
        self.settings.save(notices);
        self.progress.save(notices);
        self.scores.save(notices);
        self.recent.save(notices);
        self.best_runs.save(notices);
        self.daily.save(notices);
        self.learnt.save(notices);
    }
}
