//! A match of two games, in which each player runs once and haunts once.

use std::cmp::Ordering;

use eframe::egui::{RichText, Ui};
use mazechase_core::Game;

use crate::input::Seat;
use crate::{theme, widgets};

#[derive(Default)]
pub(super) struct Match {
    /// Who steers the player. The other seat steers a ghost.
    pub(super) runner: Seat,
    /// Each seat's points in each game finished so far.
    games: Vec<[u64; 2]>,
}

impl Match {
    pub(super) fn record(&mut self, game: &Game) {
        let mut points = [game.rival().map_or(0, |rival| rival.score); 2];
        points[self.runner as usize] = game.score();
        self.games.push(points);
    }

    /// Readies the next game. Only a swap after one game carries the points on.
    pub(super) fn next_game(&mut self, swap: bool) {
        if swap {
            self.runner = self.runner.other();
        }
        if !swap || self.games.len() > 1 {
            self.games.clear();
        }
    }

    fn total(&self, seat: Seat) -> u64 {
        self.games.iter().map(|points| points[seat as usize]).sum()
    }

    pub(super) fn verdict(&self) -> String {
        let what = if self.games.len() > 1 { " the match" } else { "" };
        match self.total(Seat::One).cmp(&self.total(Seat::Two)) {
            Ordering::Greater => format!("{} wins{what}", Seat::One.name()),
            Ordering::Less => format!("{} wins{what}", Seat::Two.name()),
            Ordering::Equal => "A draw".to_owned(),
        }
    }

    pub(super) fn show_points(&self, ui: &mut Ui) {
        ui.columns(2, |columns| {
            for (ui, seat) in columns.iter_mut().zip(Seat::BOTH) {
                let ahead = self.total(seat) > self.total(seat.other());
                let colour = if ahead { theme::FOCUS } else { theme::TEXT };
                let total = RichText::new(self.total(seat).to_string()).font(theme::display(24.0));
                let ran_last = (seat == self.runner) as usize;
                let games = self.games.iter().rev().zip(ran_last..).map(|(points, role)| {
                    let role = ["as the ghosts", "running"][role % 2];
                    format!("{} {role}", points[seat as usize])
                });
                widgets::card(ui, |ui| {
                    ui.vertical_centered(|ui| {
                        ui.label(seat.name());
                        ui.label(total.color(colour));
                        widgets::note(ui, &games.collect::<Vec<_>>().join("\n"));
                    });
                });
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_adds_two_games_and_then_starts_afresh() {
        let mut both = Match { runner: Seat::One, games: vec![[900, 500]] };
        assert_eq!(both.verdict(), "Player 1 wins");
        both.next_game(true);
        both.games.push([500, 1000]);
        assert_eq!((both.runner, both.verdict().as_str()), (Seat::Two, "Player 2 wins the match"));
        both.next_game(true);
        assert_eq!((both.runner, both.verdict().as_str()), (Seat::One, "A draw"));
    }
}
