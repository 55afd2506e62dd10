//! What every front end says about a game: its state, its keys and its results.

use super::{GameDriver, PlayPhase, Purpose};
use crate::input::{Action, Bindings, Seat};

use crate::saved::untagged;

impl GameDriver {
    /// The state of the game in a few words, such as `Paused`.
    pub fn status(&self) -> String {
        match (self.phase(), self.versus) {
            (PlayPhase::Results, Some(versus)) => {
                format!("Game over. {}", versus.result_text(self.game()))
            }
            (PlayPhase::Results, None) => format!("Game over. Score {}", self.game().score()),
            _ if self.is_paused() => "Paused".to_owned(),
            (PlayPhase::Opening(_), _) => "Ready".to_owned(),
            _ => "Playing".to_owned(),
        }
    }

    /// `Game over`, or in a match who has won.
    pub fn results_heading(&self) -> String {
        self.versus.map_or("Game over".to_owned(), |versus| versus.result_text(self.game()))
    }

    /// The level, any seed, and the score's marks.
    pub fn results_details(&self) -> String {
        let mut facts = vec![format!("Level {}", self.game().level())];
        facts.extend(self.live().seed().map(|seed| format!("seed {seed}")));
        facts.extend(self.attempt.marks.iter().map(|mark| mark.name().to_owned()));
        facts.join(" · ")
    }

    /// What a menu calls [`Command::PlayAgain`](super::Command::PlayAgain).
    pub fn play_again_label(&self) -> String {
        match self.game().level() {
            level @ 2.. if self.options.campaign => format!("Retry level {level}"),
            _ => "Play again".to_owned(),
        }
    }

    /// Its title among the recent games.
    pub(super) fn description(&self) -> String {
        let maze = self.live().caption();
        match (self.purpose(), self.options.scored_as.as_deref().map(untagged)) {
            (Purpose::Score, mazes) => mazes.map_or(maze, str::to_owned),
            (Purpose::Versus, _) => format!("Two players: {maze}"),
            (Purpose::Practice, Some(_)) => format!("Practice: {maze}"),
            (Purpose::Practice, None) => format!("Taken over: {maze}"),
            (Purpose::Trial, _) => format!("Trial: {maze}"),
        }
    }

    /// Who presses what, for the opening READY. With `touch`, it is worded for a touch screen.
    pub fn hint(&self, keys: &Bindings, touch: bool) -> String {
        if let Some(versus) = &self.versus {
            let (runs, haunts) = (versus.running_seat, versus.running_seat.other());
            return format!(
                "{} runs: {}\n{} haunts: {}, and {} for the next ghost",
                runs.name(),
                if touch { "swipe".to_owned() } else { keys.steering_keys(runs) },
                haunts.name(),
                keys.steering_keys(haunts),
                keys.key_name(Action::NextGhost(haunts)),
            );
        }
        let steer = match touch {
            false if self.game().player_count() > 1 => Seat::BOTH
                .map(|seat| format!("{}: {}", seat.name(), keys.steering_keys(seat)))
                .join(", and "),
            true => "Swipe anywhere".to_owned(),
            false => {
                format!("{} or {}", keys.steering_keys(Seat::One), keys.steering_keys(Seat::Two))
            }
        };
        let more = match (self.options.purpose, touch) {
            (Purpose::Practice, true) => " Hold the double arrow to rewind.".to_owned(),
            (Purpose::Practice, false) => {
                format!(" Hold {} to rewind.", keys.key_name(Action::Rewind))
            }
            (Purpose::Trial, true) => " Pause to return to the editor.".to_owned(),
            (Purpose::Trial, false) => " Escape returns to the editor.".to_owned(),
            (Purpose::Score | Purpose::Versus, _) => String::new(),
        };
        format!("{steer} to steer.{more}")
    }
}
