//! What every front end says about a game: its state, its keys and its results.

use std::cmp::Ordering;

use super::{Advice, GameDriver, PlayPhase, Purpose, Shadow};
use crate::input::{Action, Bindings, Seat};
use crate::saved::{UserData, untagged};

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

    /// The maze's name, its seed, or the Daily's date.
    pub fn caption(&self) -> String {
        self.daily_day().map_or_else(|| self.live().caption(), |day| format!("Daily {day}"))
    }

    /// How the game ended, or in a match or a challenge who has won.
    pub fn results_heading(&self) -> String {
        let rival = self.challenged().map(Shadow::final_score);
        match (self.versus, rival.map(|theirs| self.game().score().cmp(&theirs))) {
            (Some(versus), _) => versus.result_text(self.game()),
            (_, Some(Ordering::Greater)) => "You win!".to_owned(),
            (_, Some(Ordering::Less)) => "Your rival wins".to_owned(),
            (_, Some(Ordering::Equal)) => "A draw".to_owned(),
            _ if self.game().is_finished() => "Time's up".to_owned(),
            _ => "Game over".to_owned(),
        }
    }

    /// A line on the race against a shadow, and one on the Daily's streak.
    pub fn results_notes(&self, data: &UserData) -> Vec<String> {
        let race = self.shadow().map(|shadow| shadow.race_text(self.game().score()));
        let daily = self.daily_day().map(|day| data.daily.on(day)).filter(|it| it.is_played());
        let medals = self.medals_note(&data.progress);
        race.into_iter().chain(daily.map(|daily| daily.streak_text())).chain(medals).collect()
    }

    /// Any level, any seed or date, and the score's marks.
    pub fn results_details(&self) -> String {
        let mut facts = match self.is_rush() {
            true => vec![self.caption()],
            false => vec![format!("Level {}", self.game().level())],
        };
        let seed = self.live().seed().filter(|_| !self.is_rush());
        facts.extend(seed.map(|seed| format!("seed {seed}")));
        facts.extend(self.attempt.standing.marks.iter().map(|mark| mark.name().to_owned()));
        facts.join(" · ")
    }

    /// What a menu calls [`Command::PlayAgain`](super::Command::PlayAgain).
    pub fn play_again_label(&self) -> String {
        match self.game().level() {
            level @ 2.. if self.options.campaign => format!("Retry level {level}"),
            _ if self.next_daily().is_some() => "Today's Daily".to_owned(),
            _ if self.has_new_mazes() => "Same maze".to_owned(),
            _ => "Play again".to_owned(),
        }
    }

    /// What a menu calls sharing the game's link.
    pub fn share_label(&self) -> &'static str {
        if self.challenged().is_some() { "Send yours" } else { "Share" }
    }

    /// What a player who is new to Rush should be told just now.
    pub fn advice(&self, keys: &Bindings, touch: bool) -> Option<Advice> {
        self.attempt.coach.as_ref()?.advice(self.game(), keys, touch)
    }

    /// Its title among the recent games.
    pub(super) fn description(&self) -> String {
        let maze = if self.is_rush() { "Rush".to_owned() } else { self.live().caption() };
        let table = self.attempt.standing.table.as_ref();
        match (self.purpose(), table.map(|table| untagged(&table.mazes))) {
            (Purpose::Score, mazes) => mazes.map_or(maze, str::to_owned),
            (Purpose::Versus, _) => format!("Two players: {maze}"),
            (Purpose::Practice, Some(_)) => format!("Practice: {maze}"),
            (Purpose::Practice, None) => format!("Taken over: {maze}"),
            (Purpose::Trial, _) => format!("Trial: {maze}"),
        }
    }

    /// Whether [`Self::hint`] says more than [`Self::advice`], which stops once it is learnt.
    pub fn needs_hint(&self) -> bool {
        self.attempt.coach.is_none() || self.purpose() != Purpose::Score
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
