//! What every front end says about a game: its state, its keys and its results.

use std::cmp::Ordering;

use super::scoreboard::is_cooperative;
use super::{Advice, GameDriver, PlayPhase, Purpose, mode_title};
use crate::day::Day;
use crate::input::{Action, Bindings, Hardware, KeySet};
use crate::platform::IS_WEB;
use crate::saved::{Placing, UserData, untagged};

/// A score with its thousands set apart, such as `301,360`.
pub fn grouped(score: i64) -> String {
    match score {
        -999..1000 => score.to_string(),
        _ => format!("{},{:03}", grouped(score / 1000), (score % 1000).abs()),
    }
}

impl GameDriver {
    /// The state of the game in a few words, such as `Paused`.
    pub fn status(&self) -> String {
        match (self.phase(), self.scoreboard()) {
            (PlayPhase::Results, _) if self.is_out() && !self.game().is_over() => {
                format!("Game over. {}", self.online_note().unwrap_or_default())
            }
            (PlayPhase::Results, Some(board)) if !is_cooperative(self.game()) => {
                format!("Game over. {}", board.heading)
            }
            (PlayPhase::Results, _) => format!("Game over. Score {}", self.game().score()),
            _ if self.is_paused() => "Paused".to_owned(),
            (PlayPhase::Scores(_), Some(board)) => format!("Round over. {}", board.heading),
            (PlayPhase::Opening(_) | PlayPhase::Resuming(_), _) => "Ready".to_owned(),
            _ => "Playing".to_owned(),
        }
    }

    /// The maze's name, its seed, or the Daily's date. Versus for two shows no names, so it says who runs.
    pub fn caption(&self) -> String {
        if self.game().rival().is_some() && self.has_lobby() {
            return format!("{} runs", self.party.seats()[0].name);
        }
        let daily = self.daily_day().map(|day| format!("Daily, {}", day.short_name()));
        daily.unwrap_or_else(|| self.live().caption())
    }

    pub fn pause_heading(&self) -> String {
        match self.party.without_pad() {
            Some(seat) => format!("{}'s pad is gone", seat.name),
            None if self.is_online() => "The game goes on".to_owned(),
            None if self.daily_day().is_some() => "Daily paused".to_owned(),
            None => "Paused".to_owned(),
        }
    }

    /// Who plays meanwhile online, or how to take up a seat whose pad has gone.
    pub fn pause_note(&self) -> Option<&'static str> {
        if self.is_online() && self.party.without_pad().is_none() {
            let has_seat = self.party.seats().iter().any(|seat| seat.is_local());
            return has_seat.then_some("A bot plays for you until you resume.");
        }
        let is_replaced = self.party.without_pad()?.is_open() && !self.party.has_one_person();
        Some(match is_replaced {
            true => {
                "Press a button on it, or on a free pad, to take the seat. Until then a bot plays."
            }
            false => "Press a button on it, or on a free pad, to steer with that.",
        })
    }

    /// What a menu calls leaving the game.
    pub fn leave_label(&self) -> &'static str {
        match self.purpose() {
            Purpose::Trial => "Back to the editor",
            _ if self.has_lobby() && !self.is_out() => "Back to the lobby",
            _ => "Leave game",
        }
    }

    /// Who has won a match or a challenge, or which Daily it was, or else how the game ended.
    pub fn results_heading(&self) -> String {
        let score = self.game().score();
        let race = self.challenged().map(|rival| (score.cmp(&rival.final_score()), rival.name()));
        match (self.scoreboard(), race) {
            (Some(board), _) => board.heading,
            (_, Some((Ordering::Greater, _))) => "You win!".to_owned(),
            (_, Some((Ordering::Less, rival))) => format!("{rival} wins"),
            (_, Some((Ordering::Equal, _))) => "A draw".to_owned(),
            _ if self.daily_day().is_some() => self.caption(),
            _ => self.ending().to_owned(),
        }
    }

    pub(super) fn ending(&self) -> &'static str {
        match self.game() {
            game if game.is_finished() && game.takes_turns() => "You win!",
            game if game.is_finished() => "Time's up",
            game if self.is_online() && !game.is_over() => "Game stopped",
            _ => "Game over",
        }
    }

    /// What there is to celebrate in the score's place. After a lost challenge there is nothing.
    pub fn results_headline(&self, placing: Option<&Placing>) -> Option<String> {
        let lost = self.challenged().is_some_and(|rival| rival.final_score() > self.game().score());
        placing.filter(|_| !lost)?.headline()
    }

    /// A line on the race against a shadow, and one on the Daily's streak.
    pub fn results_notes(&self, data: &UserData) -> Vec<String> {
        let race = self.shadow().map(|shadow| shadow.race_text(self.game().score()));
        let streak = self.daily_day().and_then(|day| streak_note(day, data));
        let notes = race.into_iter().chain(streak).chain(self.medals_note(&data.progress));
        notes.chain(self.online_note()).collect()
    }

    /// Any level, any seed or date, and the score's marks.
    pub fn results_details(&self) -> String {
        let mut facts = match self.is_rush() {
            true if self.caption() == self.results_heading() => vec![self.ending().to_owned()],
            true => vec![self.caption()],
            false if self.has_friends() && !is_cooperative(self.game()) => {
                vec![self.live().caption()]
            }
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
            _ if self.has_friends() && self.versus.is_none() => "Again".to_owned(),
            _ => "Play again".to_owned(),
        }
    }

    /// What a menu calls sharing the game's link.
    pub fn share_label(&self) -> &'static str {
        if self.challenged().is_some() { "Send yours" } else { "Share" }
    }

    /// What a player of Rush should be told just now.
    pub fn advice(&self, keys: &Bindings, hardware: Hardware) -> Option<Advice> {
        if self.is_online() && self.is_rush() {
            let is_opening = matches!(self.phase(), PlayPhase::Opening(_));
            let text = self.online_note().or(is_opening.then(|| self.hint(keys, hardware)))?;
            return Some(Advice { hint: None, text, tile: None });
        }
        if !self.is_rush() || !matches!(self.phase(), PlayPhase::Opening(_)) {
            return self.attempt.coach.as_ref()?.advice(self.game());
        }
        let steering = usual_keys(keys);
        let text = match self.purpose() {
            _ if self.has_friends() => {
                format!("{} · Steer to start", self.seats_hint(keys, hardware)).replace('\n', " · ")
            }
            _ if hardware == Hardware::Touch => "Swipe anywhere to steer and start".to_owned(),
            Purpose::Practice => {
                format!("{steering} to steer and start. {} rewinds", keys.key_name(Action::Rewind))
            }
            _ => format!("{steering} to steer and start"),
        };
        Some(Advice { hint: None, text, tile: None })
    }

    /// Its title among the recent games.
    pub(super) fn description(&self) -> String {
        let maze = if self.is_rush() { "Rush".to_owned() } else { self.live().caption() };
        let table = self.attempt.standing.table.as_ref();
        match (self.purpose(), table.map(|table| untagged(&table.mazes))) {
            (Purpose::Score, mazes) => mazes.map_or(maze, str::to_owned),
            (Purpose::Friends, _) if self.is_rush() => "Rush together".to_owned(),
            (Purpose::Friends, _) => format!("{}: {maze}", mode_title(self.game().setup().mode)),
            (Purpose::Practice, Some(_)) => format!("Practice: {maze}"),
            (Purpose::Practice, None) => format!("Taken over: {maze}"),
            (Purpose::Trial, _) => format!("Trial: {maze}"),
        }
    }

    /// Who presses what, for the opening READY.
    pub fn hint(&self, keys: &Bindings, hardware: Hardware) -> String {
        let touch = hardware == Hardware::Touch;
        let start = if self.waits_for_steering() && !self.is_rush() { " and start" } else { "" };
        let alone = match touch {
            true => format!("Swipe anywhere to steer{start}"),
            false => format!("{} to steer{start}", usual_keys(keys)),
        };
        let steer = match (self.online_note(), self.who_you_are()) {
            (Some(note), _) => note,
            // A phone that came by a link has yet to be touched.
            (_, Some(you)) if IS_WEB && !touch => format!("{you}. Swipe, or steer by the keys."),
            (_, Some(you)) => format!("{you}. {alone}."),
            _ if self.has_friends() => self.seats_hint(keys, hardware),
            _ => alone,
        };
        let more = match (self.options.purpose, touch) {
            (Purpose::Practice, true) => ". Hold the double arrow to rewind.".to_owned(),
            (Purpose::Practice, false) => {
                format!(". Hold {} to rewind.", keys.key_name(Action::Rewind))
            }
            (Purpose::Trial, true) => ". Pause to return to the editor.".to_owned(),
            (Purpose::Trial, false) => ". Escape returns to the editor.".to_owned(),
            (Purpose::Score, _) => ".".to_owned(),
            (Purpose::Friends, _) => String::new(),
        };
        steer + more.as_str()
    }
}

fn usual_keys(keys: &Bindings) -> String {
    [KeySet::One, KeySet::Two].map(|set| keys.steering_keys(set)).join(" or ")
}

/// How the streak stands after the Daily of this day, which midnight may have passed.
fn streak_note(day: Day, data: &UserData) -> Option<String> {
    let today = data.daily.today();
    match today.is_played() {
        true => Some(today.streak_text()),
        false if today.day == day => None,
        false => Some("A new Daily is out. Play it for your streak".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use mazechase_sim::{Course, Session};

    use super::*;
    use crate::game::Command;
    use crate::game::standing::{Standing, daily_recipe};
    use crate::notices::Notices;
    use crate::platform::Storage;

    #[test]
    fn thousands_are_set_apart() {
        let scores = [-1002, 0, 999, 1000, 301_060, 12_003_004].map(grouped);
        assert_eq!(scores, ["-1,002", "0", "999", "1,000", "301,060", "12,003,004"]);
    }

    #[test]
    fn a_daily_that_ends_after_midnight_leads_to_the_new_one() {
        let mut data = UserData::load(Storage::in_memory(), &mut Notices::default());
        let (today, mut driver) = (Day::today(), GameDriver::daily(&data).unwrap());
        let yesterday = today.before().unwrap();
        driver.start = Session::new(Course::of_mode(), daily_recipe(yesterday)).unwrap();
        driver.attempt.standing = Standing::new(&driver.start, &driver.options, yesterday);
        data.daily.enter(yesterday, 10);
        assert_eq!(driver.results_notes(&data), ["A new Daily is out. Play it for your streak"]);
        assert_eq!(driver.play_again_label(), "Today's Daily");

        _ = driver.command(Command::PlayAgain);
        assert_eq!((driver.daily_day(), driver.game().seed()), (Some(today), today.seed()));
        assert_eq!(driver.play_again_label(), "Play again");
    }
}
